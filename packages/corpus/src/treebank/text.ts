import { getMisc } from "../misc.ts";
import { getComment, type Sentence } from "../sentence.ts";

/** A sentence as it was written: its `text` comment if that has its tokens, or else those. */
export function sentenceText(sentence: Sentence): string {
  const { words, multiwordTokens } = sentence;
  let text = "";
  for (let index = 0, next = 0; index < words.length;) {
    const token = multiwordTokens[next]?.first === index + 1 ? multiwordTokens[next++] : undefined;
    const { form, misc } = token ?? words[index];
    index = token?.last ?? index + 1;
    text += index === words.length || getMisc(misc, "SpaceAfter") === "No" ? form : `${form} `;
  }
  const given = getComment(sentence, "text");
  return given?.replace(/\s/g, "") === text.replace(/\s/g, "") ? given : text;
}

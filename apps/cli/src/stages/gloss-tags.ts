import { Model, type ModelData } from "@treegraft/runtime";
import type { Dictionary } from "../recipes/dictionary.ts";

/** Below this, a gloss such as "work" is taken to have its second tag too. */
const SURE = 0.9;

/** Gives each word that has glosses and no tag the tags of its glosses' head words. */
export async function addGlossTags(
  { tags, glosses }: Dictionary,
  glossModel: () => Promise<ModelData | undefined>,
): Promise<void> {
  const untagged = [...glosses].filter(([word]) => !tags.has(word));
  const data = untagged.length > 0 && (await glossModel());
  if (!data) return;
  const [model, labels] = [new Model(data), data.tagger?.labels ?? []];
  const known = new Map<string, string[]>();
  for (const [word, meanings] of untagged) {
    const found = meanings.flatMap((gloss) =>
      known.getOrInsertComputed(gloss, () => tagsOfGloss(gloss, model, labels)),
    );
    if (found.length > 0) tags.set(word, [...new Set(found)].sort());
  }
}

function tagsOfGloss(gloss: string, model: Model, labels: readonly string[]): string[] {
  // Interlinear glosses join their words with full stops or underscores: "go.out".
  const [sentence] = model.annotate(gloss.replace(/(?<=\p{L})[._](?=\p{L})/gu, " "), {
    confidence: true,
  });
  const head = sentence?.words.find((word) => word.head === 0) ?? sentence?.words.at(-1);
  if (!head?.upos) return [];
  if ((head.tagConfidence ?? 1) >= SURE) return [head.upos];
  const others = `Tags=${labels.filter((tag) => tag !== head.upos).join()}`;
  const words = sentence.words.map((word) => ({
    ...word,
    upos: null,
    misc: word === head ? others : null,
  }));
  const second = model.annotateSentence({ ...sentence, words }, { keep: "upos" });
  return [head.upos, second.words[sentence.words.indexOf(head)].upos ?? head.upos];
}

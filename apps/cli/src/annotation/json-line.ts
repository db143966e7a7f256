import { entitySpans, getComment, type Sentence, sentenceText } from "@treegraft/corpus";

/** A sentence as one line of JSON. Words are numbered from 1, as heads are. */
export function jsonLine(sentence: Sentence): string {
  const text = sentenceText(sentence);
  const offsets = offsetsIn(text, sentence);
  const line = {
    id: getComment(sentence, "sent_id") ?? null,
    text,
    words: sentence.words.map(({ misc, ...columns }, index) => ({
      id: index + 1,
      ...columns,
      misc: Object.fromEntries(misc?.split("|").map(keyAndValue) ?? []),
      start: offsets[index][0],
      end: offsets[index][1],
    })),
    multiwordTokens: sentence.multiwordTokens.map(({ first, last, form }) => ({
      first,
      last,
      form,
    })),
    entities: entitySpans(sentence).map(({ first, end, type }) => ({
      type,
      first: first + 1,
      last: end,
      text: text.slice(offsets[first][0], offsets[end - 1][1]),
    })),
  };
  return `${JSON.stringify(line)}\n`;
}

function keyAndValue(item: string): [string, string] {
  const equals = item.indexOf("=");
  return equals < 0 ? [item, ""] : [item.slice(0, equals), item.slice(equals + 1)];
}

/** [word] where its written token lies in `text`, which has the tokens and white space alone. */
function offsetsIn(text: string, { words, multiwordTokens }: Sentence): [number, number][] {
  const offsets: [number, number][] = [];
  let at = 0;
  const skipSpace = (): number => {
    while (/\s/.test(text[at] ?? "")) at++;
    return at;
  };
  for (let next = 0; offsets.length < words.length;) {
    const index = offsets.length;
    const token = multiwordTokens[next]?.first === index + 1 ? multiwordTokens[next++] : undefined;
    const start = skipSpace();
    for (const part of (token ?? words[index]).form.match(/\S+/g) ?? []) {
      at = skipSpace() + part.length;
    }
    while (offsets.length < (token?.last ?? index + 1)) offsets.push([start, at]);
  }
  return offsets;
}

import { combine, hashString, type Range } from "@treegraft/core";
import { sentenceCount, type Text } from "../../flat/text.ts";

/** Words that make up a fifth of English text, and that few other languages have. */
const ENGLISH = /^(the|of|and|that|with|you|this|have|not|are|it|is|what|they|she|his|from)$/i;

/** What the checks need to know of a side. Each array is [segment]. */
export interface Profile {
  /** In characters, without spaces. */
  lengths: Int32Array;
  hashes: Int32Array;
  words: Int32Array;
  englishWords: Int32Array;
}

export function profileOf(chunks: Text): Profile {
  const { forms, words, starts } = chunks;
  const formLengths = new Int32Array(forms.length);
  const formHashes = new Int32Array(forms.length);
  const isEnglish = new Uint8Array(forms.length);
  for (let form = 0; form < forms.length; form++) {
    formLengths[form] = forms[form].length;
    formHashes[form] = hashString(forms[form]);
    if (forms[form].length <= 4 && ENGLISH.test(forms[form])) isEnglish[form] = 1;
  }
  const [lengths, hashes, counts, englishWords] = [0, 0, 0, 0].map(
    () => new Int32Array(sentenceCount(chunks)),
  );
  for (let segment = 0; segment < lengths.length; segment++) {
    counts[segment] = starts[segment + 1] - starts[segment];
    for (let word = starts[segment]; word < starts[segment + 1]; word++) {
      lengths[segment] += formLengths[words[word]];
      hashes[segment] = combine(hashes[segment], formHashes[words[word]]);
      englishWords[segment] += isEnglish[words[word]];
    }
  }
  return { lengths, hashes, words: counts, englishWords };
}

export function englishShare({ words, englishWords }: Profile, range: Range): number {
  // A few words prove nothing.
  return sumOver(englishWords, range) / (sumOver(words, range) + 20);
}

function sumOver(values: Int32Array, { first, end }: Range): number {
  let sum = 0;
  for (let at = first; at < end; at++) sum += values[at];
  return sum;
}

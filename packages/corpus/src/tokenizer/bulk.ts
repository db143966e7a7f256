// Tokenises a whole corpus from its table of chunks, at the cost of one look-up for each chunk.
import { IntList, type Range } from "@treegraft/core";
import { type BitextSide, sentenceCount, type Text } from "../flat/text.ts";
import { discoverSettings } from "./discover.ts";
import { sentenceEnd } from "./sentences.ts";
import type { TokenizerSettings } from "./settings.ts";
import { RAW, RAW_AND_LAST, SplitChunks, WHOLE } from "./split-chunks.ts";

/** Text is tokenised if its commas and full stops stand alone this many times for each attached. */
const TOKENIZED_ODDS = 6;
/** Each choice starts with its mark, which makes the search quick. */
const ATTACHED_MARK = /\.$(?<=[^.]{4}.)|[,;:!?)"”]$(?<=[^!?].)|[。，،।።](?<=..)|[。，]./;

/** Takes each chunk for a word and each segment for a sentence. */
export function chunksAsWords({ forms, words, starts }: Text): BitextSide {
  const sentences = starts.filter((start, index) => index === 0 || start > starts[index - 1]);
  return { forms, words, starts: sentences, segments: starts };
}

/**
 * Splits chunks into words and segments into sentences, by the `given` settings or else by those
 * found in the text itself.
 * `parts` are the segments of each file. One that is tokenised already keeps its tokens.
 */
export function tokenizeChunks(
  chunks: Text,
  parts: readonly Range[],
  language: string,
  given?: TokenizerSettings,
): BitextSide {
  const rawParts = new Set(findRawParts(chunks, parts));
  const settings = given ?? discoverSettings(chunks, [...rawParts], language);
  const lexicon = new SplitChunks(chunks.forms, settings, given !== undefined);
  const words = new IntList(2 * chunks.words.length);
  const starts = new IntList();
  starts.push(0);
  const segments = new Int32Array(sentenceCount(chunks) + 1);
  const { entries } = lexicon;
  const kinds: number[] = [];
  const addSegment = (segment: number, inner: number, closing: number): void => {
    const last = chunks.starts[segment + 1] - 1;
    let count = 0;
    let form = -1;
    for (let chunk = chunks.starts[segment]; chunk <= last; chunk++) {
      const way = chunk === last ? closing : inner;
      for (let at = lexicon.find(chunks.words[chunk], way, form); entries[at] >= 0; at += 2) {
        form = entries[at];
        words.push(form);
        kinds[count++] = entries[at + 1];
      }
    }
    for (let first = 0; first < count;) {
      first = sentenceEnd(kinds, first, count);
      starts.push(segments[segment] + first);
    }
    segments[segment + 1] = words.length;
  };
  for (const part of parts) {
    const [inner, closing] = rawParts.has(part) ? [RAW, RAW_AND_LAST] : [WHOLE, WHOLE];
    for (let segment = part.first; segment < part.end; segment++)
      addSegment(segment, inner, closing);
  }
  return { forms: lexicon.forms.names, words: words.toArray(), starts: starts.toArray(), segments };
}

function findRawParts({ forms, words, starts }: Text, parts: readonly Range[]): Range[] {
  // [chunk] its vote for the text being tokenised.
  const votes = new Int8Array(forms.length);
  for (let form = 0; form < forms.length; form++) {
    if (/^[.,。，،]$/.test(forms[form])) votes[form] = 1;
    else if (ATTACHED_MARK.test(forms[form])) {
      votes[form] = -TOKENIZED_ODDS;
    }
  }
  return parts.filter(({ first, end }) => {
    let sum = 0;
    for (let chunk = starts[first]; chunk < starts[end]; chunk++) sum += votes[words[chunk]];
    return sum <= 0;
  });
}

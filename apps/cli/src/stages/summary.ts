import { bestLinks, UNLINKED } from "@treegraft/align";
import { countWhere, type RunContext } from "@treegraft/core";
import { formCounts, sentenceCount, type Text, UNKNOWN } from "@treegraft/corpus";
import { percent } from "../shell/numbers.ts";
import type { Supervision } from "./supervision.ts";
import { listedTags } from "./word-lists.ts";
import type { Words } from "./words.ts";

/** What a model was built from. Each share is of `words`, from 0 to 1. */
export interface TransferSummary {
  /** The size of the partly annotated corpus. */
  sentences: number;
  words: number;
  /** With a bitext: the pairs read and projected, and the words with a link. */
  bitext?: { pairs: number; projectedPairs: number; linkedShare: number };
  /** With a lexicon: the words, other than numbers and punctuation, that it has. */
  lexiconCoverage?: number;
  /** The words with exactly one tag, and those with a head. */
  taggedShare: number;
  headShare: number;
  goldSentences: number;
}

export function summarise({ corpus, evidence, gold, words }: Supervision): TransferSummary {
  const share = (values: Int32Array, isCounted: (value: number) => boolean): number =>
    countWhere(values, isCounted) / values.length;
  return {
    sentences: sentenceCount(corpus),
    words: corpus.words.length,
    bitext: evidence && {
      pairs: evidence.reading.parts.reduce((sum, { first, end }) => sum + end - first, 0),
      projectedPairs: evidence.aligned.links.starts.length - 1,
      linkedShare: share(
        bestLinks(evidence.aligned, "target").partners,
        (partner) => partner !== UNLINKED,
      ),
    },
    lexiconCoverage: words.lexicon && coverage(evidence?.aligned.target ?? corpus, words),
    taggedShare: share(corpus.tags.values, (tag) => tag >= 0),
    headShare: share(corpus.heads, (head) => head !== UNKNOWN),
    goldSentences: sentenceCount(gold),
  };
}

/** Even a short list of common words has more of the running words than this. */
const LOW_COVERAGE = 0.05;

export function warnOfLowCoverage(
  { lexiconCoverage = 1 }: TransferSummary,
  context: RunContext,
): void {
  if (lexiconCoverage >= LOW_COVERAGE) return;
  context.onProgress?.({
    kind: "warning",
    message: `The lexicon has only ${percent(lexiconCoverage)} of the words. Check that it is in the text's language and spelling.`,
  });
}

function coverage(text: Text, { lexicon, language }: Words): number {
  const listed = listedTags(lexicon, text.forms, language);
  let [found, all] = [0, 0];
  for (const [form, count] of formCounts(text).entries()) {
    if (!/\p{L}/u.test(text.forms[form])) continue;
    all += count;
    if (listed[form].length > 0) found += count;
  }
  return found / Math.max(all, 1);
}

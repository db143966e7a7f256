// Which partial trees and arcs a parser should learn from.
import { countWhere, indices } from "@treegraft/core";
import {
  type Corpus,
  formCounts,
  NO_FORM,
  selectSentences,
  sentenceCount,
  UNKNOWN,
} from "@treegraft/corpus";

/** Where projection left many gaps, the arcs that it gave are often wrong too. */
const PROJECTED_SHARE = 0.5;
/** Up to this many words, every tree is needed. */
const SCARCE_WORDS = 100_000;
/** How much less a word has to teach for being frequent. */
const NOVELTY_DECAY = 0.3;

/** The partial trees most worth learning from, up to `maxWords` words: full ones, with rare words. */
export function bestTrees(corpus: Corpus, maxWords: number, isProjected: boolean): Corpus {
  const { starts, heads, words } = corpus;
  const novelties = Float32Array.from(formCounts(corpus), (count) => count ** -NOVELTY_DECAY);
  const noForm = corpus.forms.indexOf(NO_FORM);
  // Source trees were added because they are needed.
  if (noForm >= 0) novelties[noForm] = 1;
  const worth = Float32Array.from(indices(sentenceCount(corpus)), (sentence) => {
    const [first, end] = [starts[sentence], starts[sentence + 1]];
    let known = 0;
    let novelty = 0;
    for (let word = first; word < end; word++) {
      if (heads[word] !== UNKNOWN) known++;
      novelty += novelties[words[word]];
    }
    return known && ((known + 1) / (end - first + 1)) * (novelty / (end - first));
  });
  const share = isProjected ? PROJECTED_SHARE : 1;
  const own = countWhere(words, (form) => form !== noForm);
  let room = Math.min(Math.max(share * own, SCARCE_WORDS) + words.length - own, maxWords);
  const chosen = indices(worth.length)
    .filter((sentence) => worth[sentence] > 0)
    .sort((a, b) => worth[b] - worth[a] || a - b)
    .filter((sentence) => {
      room -= starts[sentence + 1] - starts[sentence];
      return room >= 0;
    });
  return selectSentences(corpus, chosen.sort());
}

/**
 * The trees without the heads that a parser does not give back after one quick reading of them.
 * Those follow no pattern of the language, and most come from a wrong link or a free translation.
 */
export function withoutStrayArcs(trees: Corpus, parsed: Int32Array): Corpus {
  const kept = (value: number, word: number): number =>
    trees.heads[word] === parsed[word] ? value : UNKNOWN;
  return {
    ...trees,
    heads: trees.heads.map(kept),
    relations: { ...trees.relations, values: trees.relations.values.map(kept) },
  };
}

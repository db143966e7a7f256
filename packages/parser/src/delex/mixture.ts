import type { Random } from "@treegraft/core";
import { type Corpus, concatCorpora } from "@treegraft/corpus";
import { Alphabet } from "./tag-sequences.ts";
import { allSentences, delexicalize } from "./trees.ts";
import { Trigrams } from "./trigrams.ts";

/** A source's weight falls with this power of its divergence (Rosa & Žabokrtský 2015). */
const DIVERGENCE_POWER = 4;
/** It grows with this power of its size, so that a few close sentences do not outweigh a treebank. */
const SIZE_POWER = 0.5;
/** Keeps the weight of a source that equals the target finite. */
const MIN_DIVERGENCE = 0.01;
/** More readings of each sentence than this teach nothing new. */
const MAX_PASSES = 16;

/** [source] its KLcpos3: how far its tag trigrams are from the target's. */
export function divergences(sources: readonly Corpus[], target: Corpus): number[] {
  const alphabet = new Alphabet(target);
  const trigramsOf = (corpus: Corpus): Trigrams =>
    new Trigrams(alphabet.size, alphabet.sequences(corpus));
  const wanted = trigramsOf(target);
  return sources.map((source) => wanted.divergenceOf(trigramsOf(source)));
}

/** [source] its share of the mixture. */
export function sharesOf(sources: readonly Corpus[], divergence: readonly number[]): number[] {
  const weights = sources.map(
    ({ words }, source) =>
      words.length ** SIZE_POWER / Math.max(divergence[source], MIN_DIVERGENCE) ** DIVERGENCE_POWER,
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Draws up to about `maxWords` from the sources by their shares. Small ones are read repeatedly. */
export function mix(
  sources: readonly Corpus[],
  shares: readonly number[],
  maxWords: number,
  random: Random,
): Corpus {
  const passesPerWord = sources.reduce(
    (sum, { words }, source) => sum + shares[source] ** 2 / Math.max(words.length, 1),
    0,
  );
  const total = Math.min(maxWords, MAX_PASSES / passesPerWord);
  const parts = sources.map((corpus, source) => {
    const order = random.shuffle(allSentences(corpus));
    const drawn: number[] = [];
    for (let words = 0; words < shares[source] * total;) {
      const sentence = order[drawn.length % order.length];
      drawn.push(sentence);
      words += corpus.starts[sentence + 1] - corpus.starts[sentence];
    }
    return delexicalize(corpus, drawn);
  });
  return concatCorpora(parts);
}

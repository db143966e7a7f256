// An aligner favours the diagonal, so it misses the words that moved far; but those are the ones
// that teach the target's word order. This matches what it left over, wherever that stands.
import { PairIndex } from "@treegraft/core";
import { type BitextSide, formCounts, type Layer } from "@treegraft/corpus";
import { type AlignedBitext, UNLINKED } from "../aligned.ts";
import type { Counterparts } from "./counterparts.ts";

/** Words with these tags are too alike to be told apart by anything but their place. */
const PLACED_TAGS = ["ADP", "DET", "PUNCT"];
const CONTENT_TAGS = ["VERB", "NOUN", "ADJ"];
const MAX_ALIKE = 2;
const MIN_ASSOCIATION = 0.02;
/** A pair with more words left over on one side is no translation. */
const MAX_LEFTOVERS = 40;

/** Matches leftovers in place: first those that are often linked elsewhere, then by their tags. */
export function matchLeftovers(
  aligned: AlignedBitext,
  [sourceTags, targetTags]: readonly [Layer, Layer],
  { origins, images }: Counterparts,
): void {
  const association = associationIn(aligned, origins);
  const sourceSide = new Leftovers(aligned.source, sourceTags, images);
  const targetSide = new Leftovers(aligned.target, targetTags, origins);
  const match = (from: number, to: number): void => {
    if (images[from] !== UNLINKED || origins[to] !== UNLINKED) return;
    images[from] = to;
    origins[to] = from;
  };
  for (let pair = 0; pair + 1 < aligned.source.segments.length; pair++) {
    const sources = sourceSide.inPair(pair);
    const targets = targetSide.inPair(pair);
    if (Math.max(sources.length, targets.length) > MAX_LEFTOVERS) continue;
    for (const { from, to } of associatedPairs(sources, targets, association)) match(from, to);

    for (const tag of CONTENT_TAGS) {
      const from = sourceSide.withTag(sources, tag);
      if (from.length === 0 || from.length > MAX_ALIKE) continue;
      const to = targetSide.withTag(targets, tag);
      if (from.length === to.length)
        for (const [index, word] of from.entries()) match(word, to[index]);
    }
  }
}

/** The words of one side that have no counterpart yet. */
class Leftovers {
  readonly #segments: Int32Array;
  readonly #tags: Layer;
  readonly #partners: Int32Array;
  /** [tag] */
  readonly #isPlaced: boolean[];

  constructor({ segments }: BitextSide, tags: Layer, partners: Int32Array) {
    this.#segments = segments;
    this.#tags = tags;
    this.#partners = partners;
    this.#isPlaced = tags.names.map((tag) => PLACED_TAGS.includes(tag));
  }

  inPair(pair: number): number[] {
    const words: number[] = [];
    for (let word = this.#segments[pair]; word < this.#segments[pair + 1]; word++) {
      if (this.#partners[word] === UNLINKED && !this.#isPlaced[this.#tags.values[word]])
        words.push(word);
    }
    return words;
  }

  withTag(words: number[], tag: string): number[] {
    const { names, values } = this.#tags;
    return words.filter((word) => this.#partners[word] === UNLINKED && names[values[word]] === tag);
  }
}

type Association = (from: number, to: number) => number;

/** The strongest first. */
function associatedPairs(
  sources: number[],
  targets: number[],
  association: Association,
): { from: number; to: number }[] {
  const pairs: { from: number; to: number; strength: number }[] = [];
  for (const from of sources) {
    for (const to of targets) {
      const strength = association(from, to);
      if (strength >= MIN_ASSOCIATION) pairs.push({ from, to, strength });
    }
  }
  return pairs.sort((a, b) => b.strength - a.strength);
}

/** For two words, the Dice coefficient of their forms: how regularly the two are matched. */
function associationIn({ source, target }: AlignedBitext, origins: Int32Array): Association {
  const formPairs = new PairIndex();
  /** [pair of forms] */
  const together = new Int32Array(origins.length);
  for (let to = 0; to < origins.length; to++) {
    if (origins[to] !== UNLINKED)
      together[formPairs.numberOf(source.words[origins[to]], target.words[to])]++;
  }
  const [sourceCounts, targetCounts] = [formCounts(source), formCounts(target)];
  return (from, to) => {
    const [one, other] = [source.words[from], target.words[to]];
    const pair = formPairs.find(one, other);
    return pair < 0 ? 0 : (2 * together[pair]) / (sourceCounts[one] + targetCounts[other]);
  };
}

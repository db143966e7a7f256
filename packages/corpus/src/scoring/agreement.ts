// Krippendorff's alpha over squared tree edit distance: "alpha plain" of Skjærholt 2014,
// "A chance-corrected measure of inter-annotator agreement for syntax".
import { Interner, Random, TreegraftError } from "@treegraft/core";
import type { Sentence } from "../sentence.ts";
import { tallySentences } from "./sentences.ts";
import { f1Score, sumTallies } from "./tally.ts";
import { type OrderedTree, relationTree, treeDistance } from "./tree-distance.ts";
import { charactersOf } from "./word-alignment.ts";

/** Chance disagreement is exact up to this many pairs of trees, and sampled beyond. */
const MAX_PAIRS = 250_000;
/** Tree edit distance takes memory quadratic in this, and more time still. */
const MAX_WORDS = 1000;

export interface Agreement {
  /** 1 for full agreement, 0 for what chance gives. */
  alpha: number;
  /** In percent, over every pair of annotators. */
  uas: number;
  las: number;
  /** How many sentences two or more annotators have. Only these count. */
  sentences: number;
  /** How many sentences just one annotator has. */
  unshared: number;
}

/** Sentences are matched by their text, so annotators need not have the same ones or one order. */
export function measureAgreement(
  annotators: readonly (readonly Sentence[])[],
  seed: number = 1,
): Agreement {
  const all = groupByText(annotators);
  const items = all.filter((versions) => versions.length > 1);
  if (items.length === 0) {
    throw new TreegraftError("No sentence is in more than one of the files.", {
      remedy: "Give two or more annotations of the same sentences.",
    });
  }
  const pairs = items.flatMap((versions) => [...pairsOf(versions)]);
  const { uas, las } = tallySentences(
    pairs.map(([first]) => first),
    pairs.map(([, second]) => second),
  );
  return {
    alpha: alpha(items, new Random(seed)),
    uas: f1Score(sumTallies(uas)),
    las: f1Score(sumTallies(las)),
    sentences: items.length,
    unshared: all.length - items.length,
  };
}

function groupByText(annotators: readonly (readonly Sentence[])[]): Sentence[][] {
  const items = new Map<string, Sentence[]>();
  for (const sentences of annotators) {
    const repeats = new Map<string, number>();
    for (const sentence of sentences) {
      const text = charactersOf(sentence);
      repeats.set(text, (repeats.get(text) ?? 0) + 1);
      const key = `${repeats.get(text)} ${text}`;
      items.getOrInsert(key, []).push(sentence);
    }
  }
  return [...items.values()];
}

function* pairsOf<Item>(items: readonly Item[]): Generator<[Item, Item]> {
  for (let second = 1; second < items.length; second++) {
    for (let first = 0; first < second; first++) yield [items[first], items[second]];
  }
}

function* randomPairs<Item>(items: readonly Item[], random: Random): Generator<[Item, Item]> {
  for (let pair = 0; pair < MAX_PAIRS; pair++) {
    const first = pair % items.length;
    yield [items[first], items[(first + 1 + random.below(items.length - 1)) % items.length]];
  }
}

function alpha(items: Sentence[][], random: Random): number {
  const longest = items.flat().reduce((most, { words }) => Math.max(most, words.length), 0);
  if (longest > MAX_WORDS) {
    throw new TreegraftError(`A sentence has ${longest} words, and agreement takes ${MAX_WORDS}.`, {
      remedy: "Split it, or leave it out.",
    });
  }
  const distance = treeDistance(longest + 1);
  const meanSquare = (pairs: Iterable<[OrderedTree, OrderedTree]>): number => {
    let [sum, count] = [0, 0];
    for (const [first, second] of pairs) {
      sum += distance(first, second) ** 2;
      count++;
    }
    return sum / count;
  };
  const relations = new Interner();
  const trees = items.map((versions) =>
    versions.map(({ words }) => relationTree(words, relations)),
  );
  const all = random.shuffle(trees.flat());
  const observed = trees.reduce((sum, item) => sum + item.length * meanSquare(pairsOf(item)), 0);
  if (observed === 0) return 1;
  const isExact = (all.length * (all.length - 1)) / 2 <= MAX_PAIRS;
  return 1 - observed / all.length / meanSquare(isExact ? pairsOf(all) : randomPairs(all, random));
}

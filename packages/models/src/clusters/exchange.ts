// The exchange algorithm (Kneser & Ney 1993): move each word in turn to the class that most raises
// the likelihood of a class bigram model.
import { indices } from "@treegraft/core";
import type { Text } from "@treegraft/corpus";
import { type Bigrams, countBigrams, type Neighbours } from "./bigrams.ts";

export interface ClusterOptions {
  classes: number;
  language?: string;
  /** Rarer words get no class: too little is known of them, and a tagger must meet such words. */
  minCount?: number;
  passes?: number;
}

/** Words, by their look-up keys and most frequent first, with their classes. */
export interface Clustering {
  keys: string[];
  classes: Int32Array;
}

export function clusterWords(text: Text, options: ClusterOptions): Clustering {
  const { classes, language = "", minCount = 3, passes = 5 } = options;
  const bigrams = countBigrams(text, language, minCount);
  const exchange = new Exchange(bigrams, classes);
  for (let pass = 0; pass < passes; pass++) {
    for (let word = 0; word < bigrams.keys.length; word++) exchange.reassign(word);
  }
  return { keys: bigrams.keys, classes: exchange.classOf.slice(0, bigrams.keys.length) };
}

const TABULATED = 1 << 14;

class Exchange {
  /** [item] the rare words and the boundary keep two classes of their own, after the others. */
  readonly classOf: Int32Array;
  readonly #bigrams: Bigrams;
  readonly #classes: number;
  readonly #size: number;
  /** Class bigram counts as [first × second], and transposed, so that both are read along rows. */
  readonly #forward: Int32Array;
  readonly #backward: Int32Array;
  /** [class] words in it; bigrams with the word in hand, on each side; the gain of joining it. */
  readonly #totals: Int32Array;
  readonly #before: Int32Array;
  readonly #after: Int32Array;
  readonly #gains: Float64Array;
  /** [class] the size that it last had in `#growthCost`, and the result for a word of `#count`. */
  readonly #costedTotals: Int32Array;
  readonly #costs: Float64Array;
  #count = 0;
  readonly #table = Float64Array.from({ length: TABULATED }, (_, n) =>
    n > 0 ? n * Math.log(n) : 0,
  );

  constructor(bigrams: Bigrams, classes: number) {
    const wordCount = bigrams.keys.length;
    const size = classes + 2;
    this.#bigrams = bigrams;
    this.#classes = classes;
    this.#size = size;
    this.classOf = indices(wordCount + 2).map((item) =>
      item < wordCount ? item % classes : classes + item - wordCount,
    );
    this.#forward = new Int32Array(size * size);
    this.#backward = new Int32Array(size * size);
    this.#totals = new Int32Array(size);
    this.#before = new Int32Array(size);
    this.#after = new Int32Array(size);
    this.#gains = new Float64Array(classes);
    this.#costedTotals = new Int32Array(classes);
    this.#costs = new Float64Array(classes);
    const { starts, items, counts } = bigrams.after;
    for (let item = 0; item < wordCount + 2; item++) {
      for (let at = starts[item]; at < starts[item + 1]; at++) {
        this.#addBigrams(this.classOf[item], this.classOf[items[at]], counts[at]);
        this.#totals[this.classOf[item]] += counts[at];
      }
    }
  }

  reassign(word: number): void {
    this.#tally(word, this.#bigrams.before, this.#before);
    const repeats = this.#tally(word, this.#bigrams.after, this.#after);
    const count = this.#after.reduce((sum, value) => sum + value, repeats);
    this.#move(this.classOf[word], count, repeats, -1);

    const gains = this.#gains.fill(0);
    this.#addGains(this.#before, this.#forward);
    this.#addGains(this.#after, this.#backward);
    if (count !== this.#count) this.#costedTotals.fill(-1);
    this.#count = count;
    let best = 0;
    for (let option = 0; option < this.#classes; option++) {
      gains[option] -= this.#growthCost(option);
      const before = this.#before[option];
      const after = this.#after[option];
      if (repeats > 0 || (before > 0 && after > 0)) {
        // Both sides fall on the same cell, which the sums above treated as two.
        const cell = this.#forward[option * this.#size + option];
        gains[option] +=
          this.#gain(cell, before + after + repeats) -
          this.#gain(cell, before) -
          this.#gain(cell, after);
      }
      if (gains[option] > gains[best]) best = option;
    }
    this.#move(best, count, repeats, 1);
    this.classOf[word] = best;
  }

  /** Words come in order of frequency and a move changes two classes, so most costs stay. */
  #growthCost(option: number): number {
    if (this.#costedTotals[option] !== this.#totals[option]) {
      this.#costedTotals[option] = this.#totals[option];
      this.#costs[option] = 2 * this.#gain(this.#totals[option], this.#count);
    }
    return this.#costs[option];
  }

  /** Counts a word's neighbours by class, and returns how often it is its own. */
  #tally(word: number, { starts, items, counts }: Neighbours, byClass: Int32Array): number {
    let repeats = 0;
    byClass.fill(0);
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      if (items[at] === word) repeats = counts[at];
      else byClass[this.classOf[items[at]]] += counts[at];
    }
    return repeats;
  }

  #addGains(byClass: Int32Array, cells: Int32Array): void {
    const gains = this.#gains;
    const table = this.#table;
    const classes = this.#classes;
    for (let other = 0; other < this.#size; other++) {
      const added = byClass[other];
      if (added === 0) continue;
      const row = other * this.#size;
      for (let option = 0; option < classes; option++) {
        const count = cells[(row + option) | 0];
        const sum = (count + added) | 0;
        gains[option] += sum < TABULATED ? table[sum] - table[count] : this.#gain(count, added);
      }
    }
  }

  /** How much n log n grows. */
  #gain(count: number, added: number): number {
    const sum = count + added;
    if (sum < TABULATED) return this.#table[sum] - this.#table[count];
    return sum * Math.log(sum) - (count < TABULATED ? this.#table[count] : count * Math.log(count));
  }

  #move(target: number, count: number, repeats: number, sign: number): void {
    for (let other = 0; other < this.#size; other++) {
      if (this.#before[other] > 0) this.#addBigrams(other, target, sign * this.#before[other]);
      if (this.#after[other] > 0) this.#addBigrams(target, other, sign * this.#after[other]);
    }
    this.#addBigrams(target, target, sign * repeats);
    this.#totals[target] += sign * count;
  }

  #addBigrams(first: number, second: number, count: number): void {
    this.#forward[first * this.#size + second] += count;
    this.#backward[second * this.#size + first] += count;
  }
}

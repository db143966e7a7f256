import type { Random } from "@treegraft/core";
import {
  createPositions,
  Extractor,
  FACTS,
  sourcesOf,
  stir,
  type Vocabulary,
} from "../features/extractor.ts";
import { distanceBucket, type SentenceTable } from "../features/sentence-table.ts";
import type { Perceptron, Weights } from "../weights.ts";
import {
  ACTION,
  ACTIONS,
  BELOW,
  COUNT,
  HEAD,
  NEXT,
  NEXT_LEFT,
  OUTERMOST,
  SECOND,
  type States,
  TAG_SET,
  TOP,
  TOP_LEFT,
  TOP_RIGHT,
} from "./states.ts";

// s0 is the top of the stack and n0 the first word of the buffer; h is a head, l and r are
// outermost children, l2 and r2 the next ones in; +1 and -1 are neighbours in the sentence.
const PAIR_SLOTS = ["s0", "s0-1", "s0+1", "n0-1", "n0", "n1", "n2", "n3"];
const PAIR_FACTS = ["distance", "between", "agreement"];
const VOCABULARY: Vocabulary = {
  slots: [
    ...PAIR_SLOTS,
    "s0h",
    "s0h2",
    "s1",
    "s2",
    "s0l",
    "s0l2",
    "s0r",
    "s0r2",
    "n0l",
    "n0l2",
    "s1l",
    "s1r",
  ],
  facts: [
    ...PAIR_FACTS,
    ...["s0Lefts", "s0Rights", "n0Lefts", "s0LeftTags", "s0RightTags", "n0LeftTags"],
    ...["attached", "lastAction"],
  ],
};
const PAIR_SOURCES = [...PAIR_SLOTS, ...PAIR_FACTS.map((fact) => `the.${fact}`)];

const PAIR = { firstSlot: 0, slotEnd: PAIR_SLOTS.length, firstFact: 0, factEnd: PAIR_FACTS.length };
const REST = {
  firstSlot: PAIR.slotEnd,
  slotEnd: VOCABULARY.slots.length,
  firstFact: PAIR.factEnd,
  factEnd: VOCABULARY.facts.length,
};

const CACHE_SHIFT = 21;
const CACHE_SIZE = 2 ** (32 - CACHE_SHIFT);

/** Sums of weights, each under a key. A key that is looked up takes over its entry. */
class SumCache {
  /** [entry × action] */
  readonly sums = new Int32Array(CACHE_SIZE * ACTIONS);
  readonly #keys = new Int32Array(CACHE_SIZE);
  /** [entry] when it was filled; only those of the current era count. */
  readonly #eras = new Float64Array(CACHE_SIZE);
  #era = 1;

  clear(): void {
    this.#era++;
  }

  /** Whether the entry holds the key's sums already. If not, the caller fills them in. */
  claim(entry: number, key: number): boolean {
    if (this.#keys[entry] === key && this.#eras[entry] === this.#era) return true;
    this.#keys[entry] = key;
    this.#eras[entry] = this.#era;
    return false;
  }
}

/**
 * Scores the actions of a state. Most hypotheses in a beam differ only in arcs that no template sees
 * any more, so scores are cached by all that templates do see. Half of the templates depend only on
 * which words s0 and n0 are, and their sum is cached by that pair. The keys hold the tags, so that
 * the search of a retagged sentence scores only the states that see the change.
 */
export class StateScorer {
  /** [action] the result of `score`. */
  readonly scores: Int32Array = new Int32Array(ACTIONS);
  readonly #table: SentenceTable;
  readonly #fields: Int32Array;
  /** [row] the four actions' weights, a byte each. */
  readonly #weights: Int32Array;
  readonly #pair: Extractor;
  readonly #structure: Extractor;
  readonly #positions = createPositions(VOCABULARY);
  readonly #pairSums = new SumCache();
  readonly #totals = new SumCache();

  constructor(
    templates: readonly string[],
    weights: Weights,
    table: SentenceTable,
    states: States,
  ) {
    const isPair = (template: string): boolean =>
      sourcesOf(template).every((source) => PAIR_SOURCES.includes(source));
    const others = templates.filter((template) => !isPair(template));
    this.#pair = new Extractor(templates.filter(isPair), VOCABULARY, weights, ACTIONS);
    this.#structure = new Extractor(others, VOCABULARY, weights, ACTIONS);
    this.#table = table;
    this.#fields = states.fields;
    this.#weights = new Int32Array(weights.buffer, weights.byteOffset, weights.length / ACTIONS);
  }

  /** Empties the cache, as a new sentence needs. */
  forget(): void {
    this.#pairSums.clear();
    this.#totals.clear();
  }

  thin(dropout: number, random: Random): void {
    this.#pair.thin(dropout, random);
    this.#structure.thin(dropout, random);
  }

  score(state: number): Int32Array {
    this.#describe(state);
    const pairKey = this.#key(0, this.#pair, PAIR);
    const key = this.#key(pairKey, this.#structure, REST);
    const entry = key >>> CACHE_SHIFT;
    const { sums } = this.#totals;
    const at = entry * ACTIONS;
    if (!this.#totals.claim(entry, key)) {
      const pair = pairKey >>> CACHE_SHIFT;
      const pairSums = this.#pairSums.sums;
      if (!this.#pairSums.claim(pair, pairKey)) this.#sum(this.#pair, pairSums, pair * ACTIONS);
      this.#sum(this.#structure, sums, at);
      for (let action = 0; action < ACTIONS; action++)
        sums[at + action] += pairSums[pair * ACTIONS + action];
    }
    const { scores } = this;
    for (let action = 0; action < ACTIONS; action++) scores[action] = sums[at + action];
    return scores;
  }

  update(state: number, action: number, step: number, perceptron: Perceptron): void {
    this.#describe(state);
    perceptron.update(this.#pair.extract(this.#table, this.#positions), action, step);
    perceptron.update(this.#structure.extract(this.#table, this.#positions), action, step);
    this.forget();
  }

  #sum(extractor: Extractor, sums: Int32Array, at: number): void {
    const rows = extractor.extract(this.#table, this.#positions);
    const weights = this.#weights;
    let shift = 0;
    let reduce = 0;
    let left = 0;
    let right = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = weights[rows[index] >> 2];
      shift = (shift + ((row << 24) >> 24)) | 0;
      reduce = (reduce + ((row << 16) >> 24)) | 0;
      left = (left + ((row << 8) >> 24)) | 0;
      right = (right + (row >> 24)) | 0;
    }
    sums[at] = shift;
    sums[at + 1] = reduce;
    sums[at + 2] = left;
    sums[at + 3] = right;
  }

  /** Adds to a hash all that an extractor may read in a part of the state that was last described. */
  #key(start: number, extractor: Extractor, part: typeof PAIR): number {
    const slots = this.#positions;
    const { values, tags } = this.#table;
    let hash = extractor.hashDistant(start, this.#table, slots);
    for (let at = part.firstSlot; at < part.slotEnd; at++)
      hash = stir(hash, slots[at] | (tags[slots[at]] << 8));
    for (let at = part.firstFact; at < part.factEnd; at++) hash = stir(hash, values[FACTS + at]);
    return hash;
  }

  /** Fills in the slots and the facts, in the order of VOCABULARY. */
  #describe(state: number): void {
    const fields = this.#fields;
    const table = this.#table;
    const top = fields[state + TOP];
    const next = fields[state + NEXT];
    const head = fields[state + HEAD];
    const below = fields[state + BELOW];

    const slots = this.#positions;
    let at = 0;
    slots[at++] = top;
    slots[at++] = top === 0 ? 0 : top - 1;
    slots[at++] = top === 0 ? 0 : top + 1;
    for (let offset = -1; offset <= 3; offset++) slots[at++] = next + offset;
    slots[at++] = head;
    slots[at++] = head === 0 ? 0 : fields[below + HEAD];
    slots[at++] = fields[below + TOP];
    slots[at++] = fields[fields[below + BELOW] + TOP];
    slots[at++] = fields[state + TOP_LEFT + OUTERMOST];
    slots[at++] = fields[state + TOP_LEFT + SECOND];
    slots[at++] = fields[state + TOP_RIGHT + OUTERMOST];
    slots[at++] = fields[state + TOP_RIGHT + SECOND];
    slots[at++] = fields[state + NEXT_LEFT + OUTERMOST];
    slots[at++] = fields[state + NEXT_LEFT + SECOND];
    slots[at++] = fields[below + TOP_LEFT + OUTERMOST];
    slots[at++] = fields[below + TOP_RIGHT + OUTERMOST];

    const facts = table.values;
    at = FACTS;
    facts[at++] = top === 0 ? 0 : distanceBucket(top, next);
    facts[at++] = table.between(top, next);
    facts[at++] = table.agreement(top, next);
    facts[at++] = fields[state + TOP_LEFT + COUNT];
    facts[at++] = fields[state + TOP_RIGHT + COUNT];
    facts[at++] = fields[state + NEXT_LEFT + COUNT];
    facts[at++] = fields[state + TOP_LEFT + TAG_SET];
    facts[at++] = fields[state + TOP_RIGHT + TAG_SET];
    facts[at++] = fields[state + NEXT_LEFT + TAG_SET];
    facts[at++] = (head === 0 ? 0 : 1) + (fields[below + HEAD] === 0 ? 0 : 2);
    facts[at++] = fields[state + ACTION];
  }
}

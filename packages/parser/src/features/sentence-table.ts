// What templates may read about each word. Stored models depend on every atom's value: add atoms
// freely, but never change one.
import { combine, hashString, Interner, toUniversalTag } from "@treegraft/core";
import { WORD_ATOMS } from "@treegraft/models";
import { MAX_WINDOW } from "../windows.ts";

/** One sentence to parse. Every list has an entry for each word. */
export interface ParserInput {
  /** [form × WORD_ATOMS] as from `wordAtoms`. */
  atoms: Int32Array;
  /** Rows of `atoms`. */
  words: ArrayLike<number>;
  tags: readonly (string | null)[];
  /** FEATS columns, for a parser that was trained with them. */
  feats?: readonly (string | null)[];
  /** Heads to honour: counted from 1; 0 for the root; UNKNOWN where the parser is free. */
  heads?: ArrayLike<number>;
  /** Relations to honour. */
  relations?: readonly (string | null)[];
}

const AGREEING = ["Case", "Number", "Gender", "Person"];
const MORPHOLOGY = [...AGREEING, "VerbForm", "PronType"];
/** The atoms that come from FEATS. */
export const FEATS_ATOMS: readonly string[] = ["feats", ...MORPHOLOGY];
export const TABLE_ATOMS: readonly string[] = [
  ...WORD_ATOMS,
  ...FEATS_ATOMS,
  ...["tag", "coarse", "fine", "ahead", "fineAhead", "verbsAhead", "content", "enclosure"],
];
export const ROW: number = TABLE_ATOMS.length;
const FEATS = WORD_ATOMS.length;
const TAG = TABLE_ATOMS.indexOf("tag");
const COARSE = TAG + 1;
/** The tag with the word itself for a function word, or with its ending for a verb. */
const FINE = TAG + 2;
/** The tag of the next verb, punctuation mark or conjunction: how the clause goes on. */
const AHEAD = TAG + 3;
const FINE_AHEAD = TAG + 4;
const VERBS_AHEAD = TAG + 5;
/** The tag of the next noun, pronoun, verb or punctuation mark: what a phrase leads up to. */
const CONTENT = TAG + 6;
/** Whether the word stands within brackets, and within quotation marks. */
const ENCLOSURE = TAG + 7;
/** From here on, a word's atoms depend on the tags of other words. */
export const DISTANT_ATOMS: number = AHEAD;
const [KEY, ENDING] = ["key", "suffix2"].map((atom) => WORD_ATOMS.indexOf(atom));

/** How many positions after the last word may be read. */
const PADDING = 4;
/** The position of a row that learners fill with facts about the decision at hand. */
export const CONTEXT: number = MAX_WINDOW + PADDING + 1;

const hashes = (names: string): number[] => names.split(" ").map((name) => hashString(name));
const [VERB, PUNCTUATION, CONJUNCTION, NOUN, PRONOUN] = hashes("VERB . CONJ NOUN PRON");
const CLOSED_TAGS = new Set(
  hashes("ADP AUX CCONJ CONJ DET PART PRON PRT PUNCT SCONJ SYM . c r u J R Z"),
);
/** The universal tags of the letters that the Perseus and the Prague treebanks use. */
const LETTER_TAGS = new Map(
  Object.entries({ vV: "VERB", uZ: ".", cJ: "CONJ", nN: "NOUN", pP: "PRON" }).flatMap(
    ([letters, tag]) => [...letters].map((letter) => [letter, tag] as const),
  ),
);
const BRACKETED = 1;
const QUOTED = 2;
/** [key] the part of `enclosure` that a mark switches. */
const SWITCHES = new Map([
  ...hashes("( ) [ ] （ ）").map((key) => [key, BRACKETED] as const),
  ...hashes('" “ ” „ « » 「 」').map((key) => [key, QUOTED] as const),
]);
const DISTANCES = Uint8Array.from({ length: CONTEXT }, (_, distance) =>
  distance <= 5 ? distance : 6 + [8, 12, 20].filter((bound) => distance >= bound).length,
);

export function distanceBucket(first: number, second: number): number {
  return DISTANCES[Math.abs(first - second)];
}

/** The atoms of one window of a sentence. Words count from 1; position 0 stands for no word. */
export class SentenceTable {
  length = 0;
  /** Whether only tags differ from what it held before, so that scores may be kept. */
  isRetagged = false;
  /** [position × TABLE_ATOMS] */
  readonly values: Int32Array = new Int32Array((CONTEXT + 1) * ROW);
  /** [position] an index into the parser's tags, or their number for any other tag. */
  readonly tags: Int32Array = new Int32Array(CONTEXT);
  /** [position] the verbs, punctuation marks and conjunctions up to here, at a byte each. */
  readonly #landmarks = new Int32Array(CONTEXT);
  readonly #tagIds: Interner;
  /** [tag × 2] the hashes of its name and of its universal tag. */
  readonly #tagHashes: Int32Array;
  readonly #morphology = new Map<string | null, Int32Array>();

  constructor(tags: readonly string[]) {
    this.#tagIds = new Interner(tags);
    const names = [...tags, "_"].flatMap((tag) => [
      tag,
      LETTER_TAGS.get(tag) ?? toUniversalTag(tag),
    ]);
    this.#tagHashes = Int32Array.from(names, (name) => hashString(name));
  }

  /** Loads the words from `first` up to, but not including, `end`, counted from 0. */
  load(
    { atoms, words, tags, feats }: ParserInput,
    first: number,
    end: number,
    isRetagged = false,
  ): void {
    const { values } = this;
    this.isRetagged = isRetagged;
    this.length = end - first;
    for (let word = first, position = 1, enclosure = 0; word < end; word++, position++) {
      const row = position * ROW;
      const source = words[word] * FEATS;
      for (let atom = 0; atom < FEATS; atom++) values[row + atom] = atoms[source + atom];
      const morphology = this.#morphologyOf(feats?.[word] ?? null);
      for (let atom = FEATS; atom < TAG; atom++) values[row + atom] = morphology[atom - FEATS];
      const known = this.#tagIds.find(tags[word] ?? "");
      const tag = known < 0 ? this.#tagIds.names.length : known;
      const coarse = this.#tagHashes[tag * 2 + 1];
      this.tags[position] = tag;
      values[row + TAG] = this.#tagHashes[tag * 2];
      values[row + COARSE] = coarse;
      const own = values[row + TAG];
      const detail = CLOSED_TAGS.has(own)
        ? values[row + KEY]
        : coarse === VERB
          ? values[row + ENDING]
          : 0;
      values[row + FINE] = combine(own, detail);
      // A mark counts as within what it opens or closes.
      const switched = coarse === PUNCTUATION ? (SWITCHES.get(values[row + KEY]) ?? 0) : 0;
      values[row + ENCLOSURE] = enclosure | switched;
      enclosure ^= switched;
      this.#landmarks[position] =
        this.#landmarks[position - 1] +
        (coarse === VERB
          ? 1
          : coarse === PUNCTUATION
            ? 1 << 8
            : coarse === CONJUNCTION
              ? 1 << 16
              : 0);
    }
    values.fill(1, (this.length + 1) * ROW, (this.length + 1 + PADDING) * ROW);
    this.#landmarks[this.length + 1] = this.#landmarks[this.length];
    this.#lookAhead();
  }

  /** How many verbs, punctuation marks and conjunctions lie between two positions: 0, 1 or more. */
  between(first: number, second: number): number {
    if (Math.abs(first - second) < 2) return 0;
    const counts =
      this.#landmarks[Math.max(first, second) - 1] - this.#landmarks[Math.min(first, second)];
    return (
      Math.min(counts & 255, 2) + 3 * Math.min((counts >> 8) & 255, 2) + (counts >> 16 ? 9 : 0)
    );
  }

  /** Whether two words agree, differ or say nothing in each of case, number, gender and person. */
  agreement(first: number, second: number): number {
    let pattern = 0;
    for (let atom = FEATS + 1; atom <= FEATS + AGREEING.length; atom++) {
      const one = this.values[first * ROW + atom];
      const other = this.values[second * ROW + atom];
      pattern = pattern * 3 + (one === 0 || other === 0 ? 0 : one === other ? 1 : 2);
    }
    return pattern;
  }

  /** The word's tag as a member of a set of tags. */
  tagBit(position: number): number {
    return 1 << (this.tags[position] % 30);
  }

  #lookAhead(): void {
    const { values } = this;
    const end = (this.length + 1) * ROW;
    for (let row = end - ROW, landmark = end, content = end, verbs = 0; row > 0; row -= ROW) {
      values[row + AHEAD] = values[landmark + TAG];
      values[row + FINE_AHEAD] = values[landmark + FINE];
      values[row + VERBS_AHEAD] = Math.min(verbs, 2);
      values[row + CONTENT] = values[content + TAG];
      const coarse = values[row + COARSE];
      const isBorder = coarse === VERB || coarse === PUNCTUATION;
      if (coarse === VERB) verbs++;
      if (isBorder || coarse === CONJUNCTION) landmark = row;
      if (isBorder || coarse === NOUN || coarse === PRONOUN) content = row;
    }
  }

  #morphologyOf(feats: string | null): Int32Array {
    let atoms = this.#morphology.get(feats);
    if (atoms === undefined) {
      const pairs = feats?.split("|") ?? [];
      const parts = MORPHOLOGY.map((name) => pairs.find((pair) => pair.startsWith(`${name}=`)));
      atoms = Int32Array.from([feats, ...parts], (part) => (part ? hashString(part) : 0));
      this.#morphology.set(feats, atoms);
    }
    return atoms;
  }
}

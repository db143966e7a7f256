// The aligner sees stems: beginnings of lower-cased words, as long as the text can afford. Those
// of both languages share one numbering, commonest first.
import { FormIndex, Interner, indices, wordKey } from "@treegraft/core";
import { type Bitext, type BitextSide, formCounts } from "@treegraft/corpus";
import { sharedArray } from "../arrays.ts";

export type Side = "source" | "target";
export const SIDES: readonly Side[] = ["source", "target"];
const MARKS: Readonly<Record<Side, string>> = { source: "<", target: ">" };

/** In letters. Stored models depend on these two. */
const SHORTEST = 4;
const LONGEST = 8;
const LENGTHS = LONGEST - SHORTEST + 1;
/**
 * A stem is longer than the shortest if it begins enough running words to be learnt, or if without
 * its last letter it would lump together too many forms, as in a language with prefixes.
 */
const ENOUGH_WORDS = 50;
const TOO_MANY_FORMS = 25;

export interface Languages {
  sourceLanguage: string;
  targetLanguage: string;
}

/** One side of a bitext as the aligner sees it. */
export interface StemmedSide {
  /** [word] its stem. */
  words: Int32Array;
  segments: Int32Array;
}

export type StemmedBitext = Record<Side, StemmedSide>;

/** One side's stems, in the order in which they first occur. */
interface SideStems {
  names: string[];
  /** [stem] */
  counts: Int32Array;
  /** [form] */
  stemOfForm: Int32Array;
}

function longestStem(form: string, side: Side, languages: Languages): string {
  // The second half of a surrogate pair stands for its letter, as in Adlam.
  const key = wordKey(form, languages[`${side}Language`]).replace(/[\ud800-\udbff]/g, "");
  return MARKS[side] + key.slice(0, LONGEST);
}

/** The length of the longest beginning of a stem that is kept, or else the shortest. */
function keptLength(longest: string, isKept: (length: number) => boolean): number {
  let { length } = longest;
  while (length > SHORTEST + 1 && !isKept(length)) length--;
  return length;
}

/** A word's longest known stem, or else its shortest. */
export function stemOf(form: string, side: Side, languages: Languages, stems: Interner): string {
  const longest = longestStem(form, side, languages);
  return longest.slice(
    0,
    keptLength(longest, (length) => stems.find(longest.slice(0, length)) >= 0),
  );
}

/** The beginnings of a side's forms, from the shortest that may be a stem to the longest. */
class Beginnings {
  /** [beginning] the running words and the forms that have it. */
  readonly words: Int32Array;
  readonly forms: Int32Array;
  /** [form × LENGTHS] */
  readonly #numbers: Int32Array;

  constructor(longest: readonly string[], uses: Int32Array) {
    const index = new FormIndex(longest.length);
    [this.words, this.forms, this.#numbers] = [0, 0, 0].map(
      () => new Int32Array(longest.length * LENGTHS),
    );
    longest.forEach((whole, form) => {
      for (let length = Math.min(SHORTEST + 1, whole.length); length <= whole.length; length++) {
        const beginning = index.numberOf(whole, 0, length);
        this.#numbers[placeOf(form, length)] = beginning;
        this.words[beginning] += uses[form];
        this.forms[beginning]++;
      }
    });
  }

  of(form: number, length: number): number {
    return this.#numbers[placeOf(form, length)];
  }
}

/** `length` counts the side's mark. */
function placeOf(form: number, length: number): number {
  return form * LENGTHS + Math.max(length - SHORTEST - 1, 0);
}

/** Gives each form the longest stem that is common enough. */
function chooseStems(text: BitextSide, side: Side, languages: Languages): SideStems {
  const uses = formCounts(text);
  const longest = text.forms.map((form) => longestStem(form, side, languages));
  const beginnings = new Beginnings(longest, uses);
  const stemOfBeginning = new Int32Array(beginnings.words.length).fill(-1);
  const names: string[] = [];
  const counts = new Int32Array(longest.length);
  const stemOfForm = uses.map((count, form) => {
    const length = keptLength(
      longest[form],
      (end) =>
        beginnings.words[beginnings.of(form, end)] >= ENOUGH_WORDS ||
        beginnings.forms[beginnings.of(form, end - 1)] >= TOO_MANY_FORMS,
    );
    const beginning = beginnings.of(form, length);
    if (stemOfBeginning[beginning] < 0)
      stemOfBeginning[beginning] = names.push(longest[form].slice(0, length)) - 1;
    counts[stemOfBeginning[beginning]] += count;
    return stemOfBeginning[beginning];
  });
  return { names, counts: counts.subarray(0, names.length), stemOfForm };
}

/** Chooses the stems of both sides, numbers them together, and puts them in place of the words. */
export function learnStems(
  bitext: Bitext,
  languages: Languages,
): { stems: Interner; counts: Int32Array; text: StemmedBitext } {
  const [source, target] = SIDES.map((side) => chooseStems(bitext[side], side, languages));
  const names = source.names.concat(target.names);
  const counts = [...source.counts, ...target.counts];
  const order = [...indices(names.length)].sort((a, b) => counts[b] - counts[a]);
  const ranks = new Int32Array(names.length);
  for (let rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  const ranked = ({ stemOfForm }: SideStems, first: number): Int32Array =>
    stemOfForm.map((stem) => ranks[first + stem]);
  return {
    stems: new Interner(order.map((stem) => names[stem])),
    counts: Int32Array.from(order, (stem) => counts[stem]),
    text: {
      source: renumber(bitext.source, ranked(source, 0)),
      target: renumber(bitext.target, ranked(target, source.names.length)),
    },
  };
}

/** Stems new text, adding to `stems` those that are not there. */
export function applyStems(bitext: Bitext, languages: Languages, stems: Interner): StemmedBitext {
  const [source, target] = SIDES.map((side) => {
    const numberOf = (form: string): number => stems.intern(stemOf(form, side, languages, stems));
    return renumber(bitext[side], Int32Array.from(bitext[side].forms, numberOf));
  });
  return { source, target };
}

function renumber({ words: forms, segments }: BitextSide, stemOfForm: Int32Array): StemmedSide {
  const words = sharedArray(Int32Array, forms.length);
  for (let word = 0; word < words.length; word++) words[word] = stemOfForm[forms[word]];
  return { words, segments };
}

/** [stem] 0 for the source language, 1 for the target language. */
export function sidesOf(stems: readonly string[]): Uint8Array {
  return Uint8Array.from(stems, (stem) => Number(stem[0] === MARKS.target));
}

/** The stem of the other language that is spelt the same. */
export function twinOf(stem: string): string {
  return (stem[0] === MARKS.source ? MARKS.target : MARKS.source) + stem.slice(1);
}

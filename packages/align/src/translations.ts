import { Interner } from "@treegraft/core";
import type { AlignmentModel } from "./aligner/model.ts";
import { type Side, stemOf } from "./aligner/stems.ts";

/** A stem of the other language, and how probable it is as the translation. */
export type Translation = [stem: string, probability: number];

/** Translations with less than this share of a word's uses are left out. */
const LEAST_SHARE = 0.02;

/** A trained aligner as a table of translations between stems. */
export class TranslationTable {
  readonly #model: AlignmentModel;
  readonly #stems: Interner;
  /** From a stem's number to its translations, likeliest first. */
  readonly #rows = new Map<number, Translation[]>();

  constructor(model: AlignmentModel) {
    this.#model = model;
    this.#stems = new Interner(model.stems);
    const { starts, partners, links } = model.table;
    const add = (from: number, to: number, count: number): void => {
      const probability = count / (model.counts[from] + 1);
      if (probability < LEAST_SHARE) return;
      this.#rows.getOrInsert(from, []).push([model.stems[to], probability]);
    };
    for (let stem = 0; stem < model.stems.length; stem++) {
      for (let entry = starts[stem]; entry < starts[stem + 1]; entry++) {
        add(stem, partners[entry], links[entry]);
        add(partners[entry], stem, links[entry]);
      }
    }
    for (const row of this.#rows.values()) row.sort((a, b) => b[1] - a[1]);
  }

  /** The name under which translations from the other side give this word. */
  stem(word: string, side: Side): string {
    return stemOf(word, side, this.#model, this.#stems);
  }

  translate(word: string, side: Side): readonly Translation[] {
    return this.#rows.get(this.#stems.find(this.stem(word, side))) ?? [];
  }
}

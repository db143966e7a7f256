import { FormIndex } from "@treegraft/core";
import { type Allowed, lookUpWord, WORD_ATOMS, writeWordAtoms } from "@treegraft/models";
import type { ModelData } from "./model-file.ts";

/** Forms remembered before starting afresh, which keeps memory constant on endless input. */
const CAPACITY = 200_000;

/** What a model needs to know of each word form, worked out the first time it meets the form. */
export class Vocabulary {
  /** [row × WORD_ATOMS] */
  atoms: Int32Array = new Int32Array(1024 * WORD_ATOMS.length);
  /** [row] the tags that the model allows. */
  readonly allowed: Allowed[] = [];
  /** Whether it narrows the tags of any form. */
  readonly hasOverrides: boolean;
  #rows = new FormIndex();
  #sentence = new Int32Array(0);
  readonly #data: ModelData;

  constructor(data: ModelData) {
    this.#data = data;
    this.hasOverrides = data.allowedTags !== undefined;
  }

  /** The rows of a sentence's forms, valid until the next call. */
  rowsOf(forms: readonly string[]): Int32Array {
    if (this.#rows.size > CAPACITY) this.#rows = new FormIndex();
    if (forms.length > this.#sentence.length) this.#sentence = new Int32Array(2 * forms.length);
    const rows = this.#sentence.subarray(0, forms.length);
    for (let word = 0; word < forms.length; word++) {
      const known = this.#rows.size;
      rows[word] = this.#rows.numberOf(forms[word]);
      if (rows[word] === known) this.#describe(forms[word], known);
    }
    return rows;
  }

  /** The tagger's indices for those of these tags that it has; null if it has none of them. */
  tagIndices(tags: readonly string[] = []): Allowed {
    const labels = this.#data.tagger?.labels ?? [];
    const known = tags.map((tag) => labels.indexOf(tag)).filter((label) => label >= 0);
    return known.length > 0 ? [...new Set(known)] : null;
  }

  #describe(form: string, row: number): void {
    const { knowledge, allowedTags } = this.#data;
    if ((row + 1) * WORD_ATOMS.length > this.atoms.length) {
      const larger = new Int32Array(this.atoms.length * 2);
      larger.set(this.atoms);
      this.atoms = larger;
    }
    writeWordAtoms(form, knowledge, this.atoms, row * WORD_ATOMS.length);
    this.allowed[row] = allowedTags
      ? this.tagIndices(lookUpWord(allowedTags, form, knowledge.language)?.split(","))
      : null;
  }
}

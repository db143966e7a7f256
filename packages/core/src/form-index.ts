import { PairIndex } from "./pair-index.ts";

/** These two take in a character each, and together give a text a hash of 64 bits. */
export function hashLow(hash: number, code: number): number {
  return (Math.imul(hash ^ (hash >>> 15) ^ code, 0x9e3779b1) + 1) | 0;
}

export function hashHigh(hash: number, code: number): number {
  return (Math.imul(hash ^ (hash >>> 13) ^ code, 0x85ebca6b) + 1) | 0;
}

/**
 * Numbers forms by a 64-bit hash. A Map is several times slower, since it follows pointers to
 * compare strings, and its keys would keep alive all the text that they were cut from.
 */
export class FormIndex {
  readonly #hashes: PairIndex;
  /** The halves of the last hash. */
  #low = 0;
  #high = 0;

  constructor(room?: number) {
    this.#hashes = new PairIndex(room);
  }

  get size(): number {
    return this.#hashes.size;
  }

  /** The number of `text.slice(start, end)`. A new form gets the next: `size` before the call. */
  numberOf(text: string, start: number = 0, end: number = text.length): number {
    this.#hash(text, start, end);
    return this.#hashes.numberOf(this.#low, this.#high);
  }

  /** The number of a form seen before, or -1. */
  find(form: string): number {
    this.#hash(form, 0, form.length);
    return this.#hashes.find(this.#low, this.#high);
  }

  #hash(text: string, start: number, end: number): void {
    let low = Math.imul(end - start, 0x27d4eb2f);
    let high = 0;
    for (let index = start; index < end; index++) {
      const code = text.charCodeAt(index);
      low = hashLow(low, code);
      high = hashHigh(high, code);
    }
    this.#low = low;
    this.#high = high;
  }
}

/** Gives each distinct string a number, in order of first appearance. */
export class Interner {
  readonly names: string[] = [];
  readonly #index = new FormIndex();

  constructor(names: Iterable<string> = []) {
    for (const name of names) this.intern(name);
  }

  intern(name: string): number {
    const id = this.#index.numberOf(name);
    if (id === this.names.length) this.names.push(name);
    return id;
  }

  /** The number of a string seen before, or -1. */
  find(name: string): number {
    return this.#index.find(name);
  }
}

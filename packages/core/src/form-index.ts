import { PairIndex } from "./pair-index.ts";

/**
 * Numbers forms by a 64-bit hash. A Map is several times slower, since it follows pointers to
 * compare strings, and its keys would keep alive all the text that they were cut from.
 */
export class FormIndex {
  readonly #hashes = new PairIndex();

  get size(): number {
    return this.#hashes.size;
  }

  /** The number of `text.slice(start, end)`. A new form gets the next: `size` before the call. */
  numberOf(text: string, start: number = 0, end: number = text.length): number {
    let low = Math.imul(end - start, 0x27d4eb2f);
    let high = 0;
    for (let index = start; index < end; index++) {
      const code = text.charCodeAt(index);
      low = (Math.imul(low ^ (low >>> 15) ^ code, 0x9e3779b1) + 1) | 0;
      high = (Math.imul(high ^ (high >>> 13) ^ code, 0x85ebca6b) + 1) | 0;
    }
    return this.#hashes.numberOf(low, high);
  }
}

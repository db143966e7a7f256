import { combine } from "./hash.ts";

/** An entry is the two integers, then the pair's number plus one. */
const ENTRY = 3;

/** Numbers pairs of 32-bit integers in order of first appearance, outside the JavaScript heap. */
export class PairIndex {
  size = 0;
  /** [slot × ENTRY] at most half full. */
  #entries: Int32Array;
  #mask: number;

  /** With `room` for the pairs to come, it need not grow. */
  constructor(room: number = 0) {
    const slots = 2 ** Math.ceil(Math.log2(2 * room + 16));
    this.#entries = new Int32Array(slots * ENTRY);
    this.#mask = slots - 1;
  }

  /** A new pair gets the next number: `size` before the call. */
  numberOf(first: number, second: number): number {
    const at = this.#placeOf(first, second);
    const known = this.#entries[at + 2];
    if (known !== 0) return known - 1;
    this.#put(at, first, second, ++this.size);
    if (2 * this.size > this.#mask) this.#grow();
    return this.size - 1;
  }

  /** The number of a pair seen before, or -1. */
  find(first: number, second: number): number {
    return this.#entries[this.#placeOf(first, second) + 2] - 1;
  }

  /** Where the pair's entry starts, or else the empty one for it. */
  #placeOf(first: number, second: number): number {
    const entries = this.#entries;
    const mask = this.#mask;
    for (let slot = combine(first, second) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * ENTRY;
      if (entries[at + 2] === 0 || (entries[at] === first && entries[at + 1] === second)) return at;
    }
  }

  #put(at: number, first: number, second: number, numberPlusOne: number): void {
    this.#entries[at] = first;
    this.#entries[at + 1] = second;
    this.#entries[at + 2] = numberPlusOne;
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + 2] !== 0)
        this.#put(this.#placeOf(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}

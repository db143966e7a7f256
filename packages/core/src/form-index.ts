import { mix } from "./hash.ts";

/** An entry is the two halves of a hash, then the form's number plus one. */
const ENTRY = 3;

/**
 * Numbers forms by a 64-bit hash. A Map is several times slower, since it follows pointers to
 * compare strings, and its keys would keep alive all the text that they were cut from.
 */
export class FormIndex {
  size = 0;
  /** [slot × ENTRY] at most half full. */
  #entries = new Int32Array(1024 * ENTRY);

  /** The number of `text.slice(start, end)`. A new form gets the next: `size` before the call. */
  numberOf(text: string, start: number = 0, end: number = text.length): number {
    let low = Math.imul(end - start, 0x27d4eb2f);
    let high = 0;
    for (let index = start; index < end; index++) {
      const code = text.charCodeAt(index);
      low = Math.imul(low ^ (low >>> 15) ^ code, 0x9e3779b1) + 1;
      high = Math.imul(high ^ (high >>> 13) ^ code, 0x85ebca6b) + 1;
    }
    const at = this.#find(low | 0, high | 0);
    if (this.#entries[at + 2] !== 0) return this.#entries[at + 2] - 1;
    this.#put(at, low, high, ++this.size);
    if (2 * this.size * ENTRY > this.#entries.length) this.#grow();
    return this.size - 1;
  }

  /** Where the hash's entry starts, or else the empty one for it. */
  #find(low: number, high: number): number {
    const entries = this.#entries;
    const mask = entries.length / ENTRY - 1;
    for (let slot = mix(low) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * ENTRY;
      if (entries[at + 2] === 0 || (entries[at] === low && entries[at + 1] === high)) return at;
    }
  }

  #put(at: number, low: number, high: number, numberPlusOne: number): void {
    this.#entries[at] = low;
    this.#entries[at + 1] = high;
    this.#entries[at + 2] = numberPlusOne;
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + 2] !== 0)
        this.#put(this.#find(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}

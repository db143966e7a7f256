import { Interner } from "@treegraft/core";

/** How often each key was seen. Keys come in order of first appearance. */
export class Counts {
  readonly #keys = new Interner();
  readonly #counts: number[] = [];

  get size(): number {
    return this.#counts.length;
  }

  add(key: string, count: number = 1): void {
    const id = this.#keys.intern(key);
    if (id === this.size) this.#counts.push(count);
    else this.#counts[id] += count;
  }

  has(key: string): boolean {
    return this.#keys.find(key) >= 0;
  }

  of(key: string): number {
    const id = this.#keys.find(key);
    return id < 0 ? 0 : this.#counts[id];
  }

  keys(): readonly string[] {
    return this.#keys.names;
  }

  values(): readonly number[] {
    return this.#counts;
  }

  *[Symbol.iterator](): Generator<[key: string, count: number]> {
    for (const [id, key] of this.keys().entries()) yield [key, this.#counts[id]];
  }

  /** The keys that pass a test. */
  where(test: (key: string, count: number) => boolean): string[] {
    return this.keys().filter((key, id) => test(key, this.#counts[id]));
  }

  /** The most frequent first. */
  toRecord(): Record<string, number> {
    return Object.fromEntries([...this].sort((a, b) => b[1] - a[1]));
  }
}

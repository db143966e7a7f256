import { hashString, Interner } from "@treegraft/core";
import * as z from "zod/mini";

/** A compact map from words to a few labels. It holds hashes, so the words cannot be listed. */
export interface WordTable {
  /** [entry] in ascending order. */
  hashes: Int32Array;
  /** [entry] an index into `labels`. */
  values: Uint16Array;
  labels: string[];
}

export const wordTableSchema: z.ZodMiniType<WordTable> = z
  .object({
    hashes: z.instanceof(Int32Array),
    values: z.instanceof(Uint16Array),
    labels: z.array(z.string()),
  })
  .check(z.refine(({ hashes, values }) => hashes.length === values.length));

const MAX_LABELS = 2 ** 16;

export function buildWordTable(
  entries: Iterable<readonly [key: string, label: string]>,
): WordTable {
  const labels = new Interner();
  // A hash and its label fit one double, so a plain numeric sort orders both.
  const packed: number[] = [];
  for (const [key, label] of entries) {
    const value = labels.intern(label);
    if (value < MAX_LABELS) packed.push(hashString(key) * MAX_LABELS + value);
  }
  const sorted = Float64Array.from(packed).sort();
  const hashes = new Int32Array(sorted.length);
  const values = new Uint16Array(sorted.length);
  for (let entry = 0; entry < sorted.length; entry++) {
    hashes[entry] = Math.floor(sorted[entry] / MAX_LABELS);
    values[entry] = sorted[entry] - hashes[entry] * MAX_LABELS;
  }
  return { hashes, values, labels: labels.names.slice(0, MAX_LABELS) };
}

export function findLabel({ hashes, values, labels }: WordTable, key: string): string | undefined {
  const hash = hashString(key);
  let low = 0;
  for (let high = hashes.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (hashes[middle] < hash) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === hash ? labels[values[low]] : undefined;
}

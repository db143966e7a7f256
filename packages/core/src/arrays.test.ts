import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shardRanges } from "./arrays.ts";
import { Random } from "./random.ts";

test("shards cover every item once, in order, and are no more than were asked for", () => {
  const sizes = fc.array(fc.nat(20), { maxLength: 30 });
  const property = fc.property(sizes, fc.integer({ min: 1, max: 8 }), (lengths, count) => {
    const starts = [0];
    for (const length of lengths) starts.push(starts.at(-1) + length);
    const ranges = shardRanges(starts, count);
    const covered = ranges.flatMap(({ first, end }) => [...lengths.keys()].slice(first, end));
    expect(covered).toEqual([...lengths.keys()]);
    expect(ranges.length).toBeLessThanOrEqual(count);
  });
  fc.assert(property, { seed: 1 });
});

test("a shuffle gives every order about equally often", () => {
  const random = new Random(1);
  const counts = new Map();
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffle([1, 2, 3]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

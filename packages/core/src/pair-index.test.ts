import { expect, test } from "vitest";
import { Interner } from "./arrays.ts";
import { PairIndex } from "./pair-index.ts";
import { Random } from "./random.ts";

test("pairs are found and numbered as an interner would, as the index grows", () => {
  const random = new Random(1);
  const [index, interner] = [new PairIndex(), new Interner()];
  const pairs = Array.from({ length: 50_000 }, () =>
    [0, 0].map(() => Math.floor(random.next() * 200) - 100),
  );
  const differs = (pair) =>
    index.find(...pair) !== interner.find(pair.join()) ||
    index.numberOf(...pair) !== interner.intern(pair.join());
  expect(pairs.filter(differs)).toEqual([]);
});

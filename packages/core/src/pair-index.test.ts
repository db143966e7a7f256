import { expect, test } from "vitest";
import { PairIndex } from "./pair-index.ts";
import { Random } from "./random.ts";

test("pairs are found and numbered as a map would have them, as the index grows", () => {
  const random = new Random(1);
  const [index, numbers] = [new PairIndex(), new Map()];
  const pairs = Array.from({ length: 50_000 }, () =>
    [0, 0].map(() => Math.floor(random.next() * 200) - 100),
  );
  const differs = (pair) => {
    const known = numbers.get(pair.join()) ?? -1;
    if (known < 0) numbers.set(pair.join(), numbers.size);
    return index.find(...pair) !== known || index.numberOf(...pair) !== numbers.get(pair.join());
  };
  expect(pairs.filter(differs)).toEqual([]);
});

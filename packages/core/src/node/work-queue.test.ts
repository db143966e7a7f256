import { expect, test } from "vitest";
import { indices } from "../arrays.ts";
import { shareOut, takeFrom } from "./work-queue.ts";

test.each([
  [1, 100],
  [3, 0],
  [3, 1],
  [3, 64],
  [5, 1001],
])("%i threads take each of %i items once", async (threads, count) => {
  const taken = [];
  await shareOut({ threads }, count, async (queue) => {
    for (const item of takeFrom(queue)) taken.push(await item);
  });
  expect(taken.sort((a, b) => a - b)).toEqual([...indices(count)]);
});

test("a thread that is held up leaves the rest to the others", async () => {
  const shares = [];
  await shareOut({ threads: 2 }, 1000, async (queue) => {
    const share = [];
    const isSlow = shares.push(share) === 1;
    for (const item of takeFrom(queue)) share.push(isSlow ? await item : item);
  });
  expect(shares[1].length).toBeGreaterThan(900);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bestJoins } from "./candidates.ts";

test("joins the lists of a segment's sentences into its k best", () => {
  const lists = fc.array(
    fc.array(fc.integer({ min: -20, max: 0 }), { minLength: 1, maxLength: 4 }),
    { maxLength: 4 },
  );
  const property = fc.property(lists, fc.integer({ min: 1, max: 6 }), (scores, count) => {
    const joins = bestJoins(
      scores.map((list) =>
        list.map((total, rank) => ({
          labels: Int32Array.of(rank),
          score: total + rank,
          prior: -rank,
        })),
      ),
      count,
    );
    const sums = scores.reduce(
      (all, list) => all.flatMap((sum) => list.map((score) => sum + score)),
      [0],
    );
    expect(joins.map(({ score, prior }) => score + prior)).toEqual(
      sums.sort((a, b) => b - a).slice(0, count),
    );
    for (const { labels, score, prior } of joins)
      expect(labels.reduce((sum, rank, sentence) => sum + scores[sentence][rank], 0)).toBe(
        score + prior,
      );
  });
  fc.assert(property, { seed: 1 });
});

import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allTrees, isTree } from "../../test/trees.ts";
import { bestTree, bestTrees, treeScore } from "./spanning-tree.ts";

describe.each([
  ["one", 1],
  ["several", "any"],
])("with %s root(s)", (roots, count) => {
  const trees = [0, 1, 2, 3, 4, 5].map((length) => allTrees(length, count));
  // Small integers make ties common.
  const matrices = fc
    .integer({ min: 2, max: 6 })
    .chain((size) =>
      fc
        .array(fc.integer({ min: -9, max: 9 }), { minLength: size * size, maxLength: size * size })
        .map((values) => ({ size, roots, values: Float64Array.from(values) })),
    );
  const ranked = (scores) =>
    trees[scores.size - 1].map((heads) => treeScore(scores, heads)).sort((a, b) => b - a);

  test("the best tree scores as the best of all trees", () => {
    const property = fc.property(matrices, (scores) => {
      const heads = bestTree(scores);
      expect(isTree(heads, count)).toBe(true);
      expect(treeScore(scores, heads)).toBe(ranked(scores)[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("the k best trees differ, and score as the k best of all trees", () => {
    const property = fc.property(matrices, fc.integer({ min: 1, max: 12 }), (scores, k) => {
      const found = bestTrees(scores, k);
      expect(found.map(({ score }) => score)).toEqual(ranked(scores).slice(0, k));
      expect(found.every(({ heads }) => isTree(heads, count))).toBe(true);
      expect(new Set(found.map(({ heads }) => heads.join())).size).toBe(found.length);
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });
});

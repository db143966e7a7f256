import { Interner } from "@treegraft/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { randomHeads, SEEDED, tree } from "../../test/trees.ts";
import { createWord } from "../sentence.ts";
import { measureAgreement } from "./agreement.ts";
import { relationTree, treeDistance } from "./tree-distance.ts";

function forestUnder(words, head) {
  return words.flatMap((word, at) =>
    (word.head ?? 0) === head ? [{ label: word.deprel, children: forestUnder(words, at + 1) }] : [],
  );
}

/** The definition: the first tree's root is deleted, inserted or matched. */
function forestDistance([a, ...restA], [b, ...restB]) {
  if (!a && !b) return 0;
  return Math.min(
    a ? 1 + forestDistance([...a.children, ...restA], b ? [b, ...restB] : []) : Infinity,
    b ? 1 + forestDistance(a ? [a, ...restA] : [], [...b.children, ...restB]) : Infinity,
    a && b
      ? Number(a.label !== b.label) +
          forestDistance(a.children, b.children) +
          forestDistance(restA, restB)
      : Infinity,
  );
}

test("tree edit distance is that of its recursive definition", () => {
  const words = fc
    .tuple(fc.integer({ min: 1, max: 5 }).chain(randomHeads), fc.nat(31))
    .map(([heads, bits]) =>
      heads.map((head, at) => createWord("w", { head, deprel: "ab"[(bits >> at) & 1] })),
    );
  const distance = treeDistance(6);
  const property = fc.property(words, words, (a, b) => {
    const relations = new Interner();
    expect(distance(relationTree(a, relations), relationTree(b, relations))).toBe(
      forestDistance(forestUnder(a, 0), forestUnder(b, 0)),
    );
  });
  fc.assert(property, SEEDED);
});

test("alpha sets the disagreement within sentences against that between all trees", () => {
  const first = [tree("a/_/0/root b/_/1/obj"), tree("c/_/0/root"), tree("alone/_/0/root")];
  const second = [tree("c/_/0/root"), tree("a/_/0/root b/_/1/obl")];
  // The distances are 1 and 0 within the sentences, and 1 in all four pairs between them.
  expect(measureAgreement([first, second])).toEqual({
    alpha: expect.closeTo(1 - 1 / 2 / (5 / 6)),
    uas: 100,
    las: expect.closeTo(200 / 3),
    sentences: 2,
    unshared: 1,
  });
  expect(measureAgreement([first, first, first]).alpha).toBe(1);
});

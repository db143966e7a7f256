import * as fc from "fast-check";
import { expect, test } from "vitest";
import { randomHeads, SEEDED, sentenceOf, tree } from "../../test/trees.ts";
import { createWord } from "../sentence.ts";
import { sentenceAttributes } from "./attributes.ts";
import { sentenceText } from "./text.ts";
import { findCycles, hasCrossingArcs } from "./tree.ts";

const wordsWith = (heads) => heads.map((head) => createWord("w", { head }));

test("crossing arcs are found as by trying every pair", () => {
  const property = fc.property(fc.integer({ min: 1, max: 7 }).chain(randomHeads), (heads) => {
    const arcs = heads.flatMap((head, word) => (head === null ? [] : [[head, word + 1].sort()]));
    const cross = arcs.some(([a, b]) => arcs.some(([c, d]) => a < c && c < b && b < d));
    expect(hasCrossingArcs(wordsWith(heads))).toBe(cross);
  });
  fc.assert(property, SEEDED);
});

test("each cycle is found once", () => {
  expect(findCycles(wordsWith([2, 1, 1, 4, 0, null]))).toEqual([0, 3]);
});

test("a sentence's text comes from its tokens unless its comment has them", () => {
  const lines = ["1-2 del", "1 de", "2 el", "3 mar _ _ _ _ _ _ _ SpaceAfter=No", "4 ."];
  expect(sentenceText(sentenceOf("# text = stale", ...lines))).toBe("del mar.");
  expect(sentenceText(sentenceOf("# text = del  mar .", ...lines))).toBe("del  mar .");
});

test("an attribute holds for its document, and a Latin work's code names its author", () => {
  const sentences = [
    tree("a", "# newdoc id = one", "# genre = news"),
    tree("b"),
    tree("c", "# newdoc", "# sent_id = phi0690.phi003.perseus-lat1.tb.xml@1"),
  ];
  expect(sentenceAttributes(sentences, "genre")).toEqual(["news", "news", "poetry"]);
  expect(sentenceAttributes(sentences, "document")).toEqual(["one", "one", "2"]);
  expect(sentenceAttributes(sentences, "author")).toEqual([undefined, undefined, "Vergil"]);
});

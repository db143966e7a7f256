import { UNKNOWN } from "@treegraft/corpus";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allTrees, corpusOf, inputOf, isTree, NO_KNOWLEDGE } from "../test/trees.ts";
import * as api from "./index.ts";

const { Parser, parserSchema, trainParser } = api;

// No sentence has all of its heads.
const PARTIAL = corpusOf([
  "the/DET/2/det cat/NOUN sleeps/VERB/0/root ./PUNCT",
  "a/DET dog/NOUN/3/nsubj eats/VERB fish/NOUN/3/obj ./PUNCT/3/punct",
  "dogs/NOUN/2/nsubj chase/VERB/0/root a/DET/4/det cat/NOUN ./PUNCT/2/punct",
  "the/DET/2/det bird/NOUN sees/VERB/0/root the/DET dog/NOUN/3/obj ./PUNCT",
  "the/DET/2/det cat/NOUN/3/nsubj eats/VERB the/DET/5/det bird/NOUN ./PUNCT/3/punct",
]);
const SENTENCE = inputOf("a/DET bird/NOUN chases/VERB the/DET fish/NOUN ./PUNCT");
const HEADS = [2, 3, 0, 5, 3, 3];

const word = fc.constantFrom("the/DET", "cat/NOUN", "eats/VERB", "./PUNCT", "zzz/NEW");
const sentences = (minLength, maxLength) =>
  fc.array(word, { minLength, maxLength }).map((words) => inputOf(words.join(" ")));

describe.each([
  ["greedy", { beam: 1 }],
  ["beam", { beam: 8 }],
  ["graph", { algorithm: "graph" }],
])("the %s parser", (_name, options) => {
  const train = (corpus, more) =>
    trainParser(corpus, NO_KNOWLEDGE, { ...options, epochs: 20, ...more });
  const data = train(PARTIAL);
  const parser = new Parser(data);

  test("learns whole labelled trees from partial ones", () => {
    const { heads, relations } = parser.parse(SENTENCE);
    expect([...heads]).toEqual(HEADS);
    expect(relations.join(" ")).toBe("det nsubj root det obj punct");
  });

  test("gives a tree with one root, and a probability for each arc", () => {
    const property = fc.property(sentences(1, 25), (input) => {
      const { heads, relations, confidence } = parser.parse(input, { confidence: true });
      expect(isTree(heads)).toBe(true);
      expect(relations.map((relation) => relation === "root")).toEqual(
        Array.from(heads, (head) => head === 0),
      );
      expect(confidence.every((value) => value >= 0 && value <= 1)).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });

  test("keeps the heads and relations that are given, even where arcs cross", () => {
    const kept = fc.array(fc.boolean(), { minLength: 5, maxLength: 5 });
    const property = fc.property(
      sentences(5, 5),
      fc.constantFrom(...allTrees(5)),
      kept,
      (input, tree, isKept) => {
        const heads = tree.map((head, at) => (isKept[at] ? head : UNKNOWN));
        const relations = isKept.map((keep) => (keep ? "unheard:of" : null));
        const parse = parser.parse({ ...input, heads, relations });
        expect(isTree(parse.heads)).toBe(true);
        expect(Array.from(parse.heads, (head, at) => (isKept[at] ? head : UNKNOWN))).toEqual(heads);
        expect(parse.relations.map((name) => name === "unheard:of")).toEqual(isKept);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test("takes a rival tag just if a parse from scratch gains more than its cost", () => {
    const rival = fc.record({
      word: fc.nat(7),
      tag: fc.constantFrom("DET", "NOUN", "VERB", "PUNCT"),
      cost: fc.integer({ min: -2, max: 2 }).map((cost) => cost + 0.001),
    });
    const property = fc.property(sentences(8, 20), fc.array(rival), (input, rivals) => {
      const plain = (tags) => parser.parse({ ...input, tags }, { confidence: true });
      let expected = plain(input.tags);
      for (const { word, tag, cost } of rivals) {
        const other = plain(expected.tags.with(word, tag));
        if (other.score - expected.score > cost) expected = other;
      }
      expect(parser.parse(input, { rivals, confidence: true })).toEqual(expected);
    });
    fc.assert(property, { seed: 3, numRuns: 50 });
  });

  test("follows a hint only if its bonus outweighs the model", () => {
    const heads = Int32Array.of(-1, -1, -1, 3, -1, -1);
    const headWith = (bonus) => parser.parse(SENTENCE, { hints: { heads, bonus } }).heads[3];
    expect([headWith(0.01), headWith(100)]).toEqual([5, 3]);
  });

  test("ranks different trees, each with the score that it gets alone", () => {
    const trees = parser.kBest(SENTENCE, 5);
    const scores = trees.map(({ score }) => score);
    expect([...trees[0].heads]).toEqual(HEADS);
    expect(new Set(trees.map(({ heads }) => heads.join())).size).toBe(5);
    expect(trees.every(({ heads }) => isTree(heads))).toBe(true);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(parser.scoreTrees(SENTENCE, [trees[0].heads])[0]).toBeCloseTo(scores[0]);
  });

  test("makes one tree of a sentence of many windows", () => {
    const long = inputOf(Array(150).fill("the/DET cat/NOUN eats/VERB ./PUNCT").join(" "));
    const { heads } = parser.parse(long);
    expect(isTree(heads)).toBe(true);
    expect(heads.filter((head, at) => at % 4 === 0 && head === at + 2).length).toBeGreaterThan(140);
  });

  test("keeps several roots if its treebank has them", () => {
    const prague = corpusOf(["cats/NOUN/2/Sb sleep/VERB/0/Pred ./PUNCT/0/AuxK"]);
    const { heads } = new Parser(train(prague)).parse(inputOf("dogs/NOUN eat/VERB ./PUNCT"));
    expect([...heads]).toEqual([2, 0, 0]);
  });

  test("is fixed by its seed, and passes its schema", () => {
    const bytes = ({ weights }) => Buffer.from(weights.heads);
    expect(bytes(train(PARTIAL)).equals(bytes(data))).toBe(true);
    expect(bytes(train(PARTIAL, { seed: 2 })).equals(bytes(data))).toBe(false);
    expect(parserSchema.safeParse(data).success).toBe(true);
    expect(parserSchema.safeParse({ ...data, relations: [] }).success).toBe(false);
  });
});

test("crossing arcs: the graph parser learns them, and the transition parser the rest", () => {
  const corpus = corpusOf(["a/A/3/x b/B/4/x c/C/4/x d/D/0/root"]);
  const found = (algorithm) =>
    new Parser(trainParser(corpus, NO_KNOWLEDGE, { algorithm })).parse(inputOf("a/A b/B c/C d/D"))
      .heads;
  const heads = [3, 4, 4, 0];
  expect([...found("graph")]).toEqual(heads);
  expect(found("transition").filter((head, at) => head === heads[at])).toHaveLength(3);
});

test("a template with an unknown slot is refused with the valid ones", () => {
  const features = { heads: ["s9.tag"], relations: [] };
  expect(() => trainParser(PARTIAL, NO_KNOWLEDGE, { features })).toThrow(/s0h/);
});

test("exports", () => {
  expect(Object.keys(api).sort()).toMatchInlineSnapshot(`
    [
      "ALGORITHMS",
      "DRAWN_WORDS",
      "MAX_BEAM",
      "MAX_ORDER",
      "Parser",
      "SMOOTHINGS",
      "likeTargetTrees",
      "mergeMembers",
      "parserInput",
      "parserSchema",
      "perplexities",
      "planTraining",
      "prepareSources",
      "recallHeads",
      "sampleTrees",
      "trainMember",
      "trainParser",
    ]
  `);
});

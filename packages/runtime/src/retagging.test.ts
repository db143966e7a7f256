import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadModel, parseConllu } from "./index.ts";
import { rivalTags } from "./retagging.ts";

test("the rivals are the second-best tags of the most doubtful words", () => {
  const tagging = {
    labels: Int32Array.of(0, 1, 2, 0),
    probabilities: Float64Array.from(
      [
        [0.6, 0.1, 0.3],
        [0.02, 0.96, 0.02],
        [0.25, 0.35, 0.4],
        [0.8, 0.2, 0],
      ].flat(),
    ),
  };
  const rivals = (trials) => rivalTags(tagging, ["A", "B", "C"], { weight: 0.5, doubt: 2, trials });
  expect(rivals(9).map(({ word, tag }) => `${word}${tag}`)).toEqual(["2B", "0C", "3B"]);
  expect(rivals(2)).toHaveLength(2);
  expect(rivals(2)[1].cost).toBeCloseTo(Math.log(2) / 0.5);
});

describe("a model whose parser may overrule its tagger", () => {
  const stored = (name: string) => readFileSync(new URL(`../test/${name}`, import.meta.url));
  const plain = loadModel(stored("format-1.graft"));
  const model = loadModel(stored("format-1-retagging.graft"));
  const sentences = parseConllu(stored("format-1.conllu").toString());
  const retagged = sentences.map((sentence) => model.annotateSentence(sentence));

  test("changes tags, and gives the tree of the tags that it writes", () => {
    const tagsOf = (all) => all.flatMap(({ words }) => words.map((word) => word.upos));
    expect(tagsOf(retagged)).not.toEqual(tagsOf(sentences));
    expect(retagged.map((each) => plain.annotateSentence(each, { keep: "upos" }))).toEqual(
      retagged,
    );
  });

  test("leaves given tags alone", () => {
    expect(sentences.map((each) => model.annotateSentence(each, { keep: "upos" }))).toEqual(
      sentences,
    );
  });

  test("gives the probability of the tag that it writes", () => {
    const input = sentences.map(({ words }) => words.map((word) => word.form));
    const [before, after] = [plain, model].map((each) =>
      each.annotate(input, { confidence: true }).flatMap(({ words }) => words),
    );
    expect(after.map((word, at) => word.tagConfidence === before[at].tagConfidence)).toEqual(
      after.map((word, at) => word.upos === before[at].upos),
    );
  });
});

import { buildText } from "@treegraft/corpus";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { clusterWords } from "./exchange.ts";

/** The log likelihood of a class bigram model, but for the terms that classes do not change. */
function likelihood(sentences, classOf) {
  const stream = ["edge", ...sentences.flatMap((words) => [...words.map(classOf), "edge"])];
  const sum = (items) =>
    [...new Set(items)]
      .map((item) => items.filter((other) => other === item).length)
      .reduce((total, count) => total + count * Math.log(count), 0);
  const bigrams = stream.slice(1).map((second, at) => `${stream[at]} ${second}`);
  return sum(bigrams) - 2 * sum(stream.slice(1));
}

test("when the exchange has settled, moving any one word lowers the likelihood", () => {
  const sentence = fc.array(fc.constantFrom(..."abcdefg"), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.array(sentence, { minLength: 4, maxLength: 15 }), (sentences) => {
    const { keys, classes } = clusterWords(buildText(sentences), {
      classes: 3,
      minCount: 1,
      passes: 20,
    });
    const under = (assignment) => likelihood(sentences, (word) => assignment[keys.indexOf(word)]);
    for (const word of keys.keys()) {
      for (const other of [0, 1, 2])
        expect(under(classes.with(word, other))).toBeLessThan(under(classes) + 1e-9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("letter case is ignored, and rare words get no class", () => {
  const text = buildText([
    ["The", "cat"],
    ["the", "dog"],
    ["THE", "cat"],
  ]);
  expect(clusterWords(text, { classes: 2, minCount: 2 }).keys).toEqual(["the", "cat"]);
});

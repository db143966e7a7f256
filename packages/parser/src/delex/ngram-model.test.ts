import { Random } from "@treegraft/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { crossValidate, DEFAULT_NGRAMS, NgramModel, SMOOTHINGS } from "./ngram-model.ts";
import { Trigrams } from "./trigrams.ts";

const SYMBOLS = 5;
const sequence = fc.uint8Array({ min: 1, max: SYMBOLS - 1, maxLength: 8 });

test.each(SMOOTHINGS)("with %s smoothing, what may follow any history sums to 1", (smoothing) => {
  const settings = fc.record({
    order: fc.integer({ min: 1, max: 4 }),
    discount: fc.constantFrom(0.1, 0.9),
  });
  const property = fc.property(
    fc.array(sequence),
    sequence,
    settings,
    (training, history, chosen) => {
      const model = new NgramModel(training, SYMBOLS, { ...chosen, smoothing });
      let sum = 0;
      for (let next = 0; next < SYMBOLS; next++)
        sum += model.probability(Uint8Array.of(...history, next), history.length);
      expect(sum).toBeCloseTo(1, 9);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("constant discounting hands what it takes to the shorter history", () => {
  const model = new NgramModel([Uint8Array.of(2, 3, 2, 4)], SYMBOLS, {
    ...DEFAULT_NGRAMS,
    order: 2,
  });
  const unigram = (0.9 + (0.1 * 4) / SYMBOLS) / 5;
  expect(model.probability(Uint8Array.of(2, 3), 1)).toBeCloseTo((0.9 + 0.1 * 2 * unigram) / 2, 12);
});

test("cross-validation finds how far back a dependency reaches, and keeps what is fixed", () => {
  const random = new Random(1);
  const periodic = Array.from({ length: 100 }, () => {
    const period = [0, 1, 2].map(() => 2 + random.below(3));
    return Uint8Array.from({ length: 12 }, (_, at) => period[at % 3]);
  });
  const { order, smoothing } = crossValidate(periodic, SYMBOLS, { smoothing: "witten-bell" });
  expect(order).toBeGreaterThanOrEqual(4);
  expect(smoothing).toBe("witten-bell");
});

test("KLcpos3 is the divergence of the source's trigrams from the target's", () => {
  const trigrams = (...tags: number[]) =>
    new Trigrams(
      SYMBOLS,
      tags.map((tag) => Uint8Array.of(tag)),
    );
  const target = trigrams(2, 3);
  expect(target.divergenceOf(trigrams(3, 2, 3, 2))).toBeCloseTo(0);
  expect(target.divergenceOf(trigrams(2, 3, 3, 4))).toBeCloseTo(0.5 * Math.log(2));
  expect(target.divergenceOf(trigrams(2))).toBeGreaterThan(4);
});

import { Random } from "@treegraft/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NO_KNOWLEDGE } from "../../test/examples.ts";
import { createWeights, packWeights, unpackWeights } from "../features/weights.ts";
import { wordAtoms } from "../features/word-atoms.ts";
import { CachingScorer } from "./caching-scorer.ts";
import { SequenceScorer } from "./scorer.ts";
import { TAGGER_TEMPLATES } from "./templates.ts";

test("cached scores equal plain ones, even when rows are given to other forms", () => {
  const random = new Random(1);
  const weights = createWeights(10, 3);
  for (const at of weights.values.keys()) weights.values[at] = random.next() - 0.5;
  const packed = packWeights(weights, 2000);
  const plain = new SequenceScorer(TAGGER_TEMPLATES, unpackWeights(packed));
  const caching = new CachingScorer(TAGGER_TEMPLATES, packed);
  const sentence = fc.array(fc.constantFrom("The", "the", "dog", "42", "."), { minLength: 1 });
  const property = fc.property(sentence, (forms) => {
    const [atoms, words] = [wordAtoms(forms, NO_KNOWLEDGE), Int32Array.from(forms.keys())];
    plain.score(atoms, words);
    caching.load(atoms, words);
    for (const position of forms.keys()) {
      expect(caching.score(position, [0, 1, 2], Infinity)).toEqual([0, 1, 2]);
      for (const [label, score] of caching.scores.entries())
        expect(score).toBeCloseTo(plain.scores[position * 3 + label], 4);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

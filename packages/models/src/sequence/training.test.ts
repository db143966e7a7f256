import { expect, test } from "vitest";
import { examples, NO_KNOWLEDGE } from "../../test/examples.ts";
import { wordAtoms } from "../features/word-atoms.ts";
import { trainCrf } from "./crf.ts";
import { trainHmm } from "./hmm.ts";
import { Tagger } from "./tagger.ts";

// No example says which of its two tags "duck" has, so only its context can.
const SENTENCES = [
  "the/D cat/N sleeps/V",
  "a/D dog/N eats/V",
  "they/P sleep/V",
  "we/P eat/V the/D fish/N",
  "they/P duck/N,V",
  "the/D duck/N,V eats/V",
];
const training = examples(Array(10).fill(SENTENCES).flat(), ["D", "N", "P", "V"]);

function tag(data, sentence, options) {
  const forms = sentence.split(" ");
  const rows = Int32Array.from(forms.keys());
  const tagging = new Tagger(data).tag(wordAtoms(forms, NO_KNOWLEDGE), rows, options);
  return { ...tagging, text: Array.from(tagging.labels, (label) => data.labels[label]).join(" ") };
}

test.each([
  ["a CRF by AdaGrad", () => trainCrf(training)],
  ["a CRF by L-BFGS", () => trainCrf(training, { optimizer: "lbfgs", l2: 0.1 })],
  ["an HMM by L-BFGS", () => trainHmm(training, { l2: 0.1 })],
  [
    "an HMM of second order by EM",
    () => trainHmm(training, { order: 2, optimizer: "em", l2: 0.1 }),
  ],
])("%s settles an ambiguous word by its context", (_name, train) => {
  const data = train();
  expect(tag(data, "we duck").text).toBe("P V");
  expect(tag(data, "a duck sleeps").text).toBe("D N V");
});

test("constraints stand when tagging, and confidence is lower for an unseen word", () => {
  const data = trainCrf(training);
  expect(tag(data, "the cat", { allowed: [null, [2, 3]] }).text).toMatch(/^D [PV]$/);
  const [known, unseen] = ["the", "zzz"].map((word) => {
    const { labels, probabilities } = tag(data, word, { confidence: true });
    return probabilities[labels[0]];
  });
  expect(unseen).toBeLessThan(known);
  expect(known).toBeLessThanOrEqual(1);
});

test("a forbidden transition is never taken", () => {
  const mayFollow = (previous, next) => !(previous === "D" && next === "N");
  expect(tag(trainCrf(training, { mayFollow }), "the cat sleeps").text).not.toContain("D N");
});

test("a seed fixes the model", () => {
  const levels = (seed) => Buffer.from(trainCrf(training, { seed }).weights.levels);
  expect(levels(3).equals(levels(3))).toBe(true);
  expect(levels(3).equals(levels(4))).toBe(false);
});

test("a template with an unknown atom is refused with the valid ones", () => {
  expect(() => trainCrf(training, { templates: ["w0.sufix"] })).toThrow(/suffix3/);
  expect(() => trainHmm(training, { templates: ["w-1.key"] })).toThrow(/w0 alone/);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { segmentsOf } from "../../test/bitext.ts";
import { tokenizeChunks } from "./bulk.ts";
import { ChunkTable } from "./chunk-table.ts";
import { conventionsOf } from "./conventions.ts";
import type { TokenizerSettings } from "./settings.ts";
import { Tokenizer } from "./tokenizer.ts";

function tokenizeAll(segments: string[], language: string, given?: TokenizerSettings) {
  const table = new ChunkTable();
  for (const segment of segments) table.add(segment);
  return tokenizeChunks(table.finish(), [{ first: 0, end: segments.length }], language, given);
}

const firstOf = (...call: Parameters<typeof tokenizeAll>) => segmentsOf(tokenizeAll(...call))[0];

test("finds abbreviations and ordinals in the text itself", () => {
  const text = ["Er kam am 3. mai bzw. später.", "Sie ging am 4. juni bzw. früher."];
  expect(firstOf(text, "xx")).toBe("Er kam am 3. mai bzw. später .");
});

test("tells an apostrophe that is a letter from a quotation mark", () => {
  const lines = [..."abcdefghijkl"].flatMap((letter) => Array(2).fill(`Ko 'a${letter}o ia.`));
  expect(firstOf(lines, "xx")).toBe("Ko 'aao ia .");
  expect(firstOf(["Han sa 'hej' igen.", "Hej igen."], "xx")).toBe("Han sa ' hej ' igen .");
});

test("leaves tokenised text as it is", () => {
  const line = "a well-known t.ex. case , isn't it , C++ .";
  expect(firstOf([line], "en")).toBe(line);
});

test("with the same settings, splits as the tokeniser does", () => {
  const contractions = [{ form: "des", words: ["de", "les"], exceptAfter: ["with"] }];
  const settings = { ...conventionsOf("en"), contractions };
  const tokenizer = new Tokenizer(settings);
  const chunk = fc.constantFrom(
    "Dogs",
    "with",
    "des",
    "don't",
    "bark.",
    "Mr.",
    "B.",
    "(so)",
    "x-ray,",
    '"Why?"',
    "語言。",
  );
  const property = fc.property(fc.array(chunk), (chunks) => {
    const text = `Well, ${chunks.join(" ")}`;
    const { forms, words, starts } = tokenizeAll([text], "en", settings);
    const found = Array.from(starts.subarray(1), (end, index) =>
      Array.from(words.subarray(starts[index], end), (form) => forms[form]),
    );
    expect(found).toEqual(
      tokenizer.tokenize(text).map((each) => each.words.map(({ form }) => form)),
    );
  });
  fc.assert(property, { seed: 6 });
});

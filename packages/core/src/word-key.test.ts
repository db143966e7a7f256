import * as fc from "fast-check";
import { expect, it } from "vitest";
import { dictionaryKey, wordKey } from "./word-key.ts";

// Stored files are indexed by these keys: a failure here means that old files would break.
it.each([
  ["la", "Fāmae", "Famae"],
  ["lv", "māja", "māja"],
  ["ru", "сне́га", "снега"],
  ["ru", "мо́й", "мой"],
  ["ru", "ёж", "ёж"],
  ["mk", "ќе", "ќе"],
  ["bg", "ѝ", "ѝ"],
  ["sv", "fo\u0308r", "för"],
  ["hr", "kȕća", "kuća"],
  ["it", "àncora", "ancora"],
  ["it", "città", "città"],
  ["ar", "قَدَمَ", "قدم"],
  ["he", "שָׁלוֹם", "שלום"],
  ["fr", "l’eau\u00ad", "l'eau"],
  ["fa", "می\u200cروم", "می\u200cروم"],
])("in %s, the key of %s is %s", (language, form, key) => {
  expect(dictionaryKey(form, language)).toBe(key);
});

it("lowers letter case by the language's rules", () => {
  expect([wordKey("IŞIK", "tr"), wordKey("İş", "tr"), wordKey("IS", "en")]).toEqual([
    "ışık",
    "iş",
    "is",
  ]);
});

it("gives composed and decomposed spellings one key", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aāöćйиѝеI\u0301\u0304") });
  const language = fc.constantFrom("la", "sv", "ru", "bg", "hr", "it");
  const property = fc.property(word, language, (form, code) => {
    expect(dictionaryKey(form.normalize("NFD"), code)).toBe(
      dictionaryKey(form.normalize("NFC"), code),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

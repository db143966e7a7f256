import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildCorpus } from "../flat/corpus.ts";
import { sentenceText } from "../treebank/text.ts";
import { conventionsOf } from "./conventions.ts";
import { learnTokenizer } from "./learn.ts";
import { type TokenizerSettings, tokenizerSettingsSchema } from "./settings.ts";
import { Tokenizer } from "./tokenizer.ts";

const tokenizerFor = (language: string, changes: Partial<TokenizerSettings> = {}) =>
  new Tokenizer({ ...conventionsOf(language), ...changes });
const english = tokenizerFor("en");
const plain = tokenizerFor("xx");

/** Words with spaces between them, and sentences with bars. */
const show = (tokenizer: Tokenizer, text: string) =>
  tokenizer
    .tokenize(text)
    .map(({ words }) => words.map(({ form }) => form).join(" "))
    .join(" | ");

test.each([
  ["I don't know, and she'd say we cannot.", "I do n't know , and she 'd say we can not ."],
  [
    "Mr. Lee's well-known e-mail cost $1,200.50 (5%).",
    "Mr. Lee 's well - known e-mail cost $ 1,200.50 ( 5 % ) .",
  ],
  [
    "See http://example.org/a?b=1, or ann@example.org. Thanks :)",
    "See http://example.org/a?b=1 , or ann@example.org . | Thanks :)",
  ],
  [
    '"Go!" she said. He left... Then J. Doe came.',
    '" Go ! " she said . | He left ... | Then J. Doe came .',
  ],
])("splits English as its treebank does: %s", (text, expected) => {
  expect(show(english, text)).toBe(expected);
  expect(show(english, expected.replaceAll(" | ", "\n"))).toBe(expected);
});

test.each([
  ["a glottal stop", "Hawaiʻi maʼo ha'awina ʻōlelo.", "Hawaiʻi maʼo ha'awina ʻōlelo ."],
  ["Ethiopic", "ሰላም፡ነው። ደህና፣ ነኝ፧", "ሰላም ፡ ነው ። | ደህና ፣ ነኝ ፧"],
  ["Devanagari", "यह घर है। वह क्\u200dष है॥", "यह घर है । | वह क्\u200dष है ॥"],
  ["Persian", "می\u200cروم، تو چطور؟ خوب.", "می\u200cروم ، تو چطور ؟ | خوب ."],
  ["Thai", "ฉันกินข้าว", "ฉัน กิน ข้าว"],
  ["Khmer", "ខ្ញុំទៅផ្សារ។ខ្ញុំទៅ។", "ខ្ញុំ ទៅ ផ្សារ ។ | ខ្ញុំ ទៅ ។"],
  ["Chinese", "我喜欢音乐。你呢？", "我 喜欢 音乐 。 | 你 呢 ？"],
  ["odd words", "__proto__ _ # constructor", "__proto__ _ # constructor"],
])("handles %s", (_, text, expected) => {
  expect(show(plain, text)).toBe(expected);
});

test.each([
  ["decomposed accents", (text: string) => text.normalize("NFD")],
  ["curly apostrophes", (text: string) => text.replaceAll("'", "’")],
  ["no-break spaces", (text: string) => text.replaceAll(" ", "\u00a0")],
  ["soft hyphens", (text: string) => text.replaceAll("af", "a\u00adf")],
  ["direction marks", (text: string) => `\u200f${text.replaceAll(".", "\u200e.")} \u200e`],
  [
    "a byte-order mark and CRLF",
    (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`,
  ],
])("finds the same words with %s", (_, vary) => {
  const text = "Zoë's café isn't open.\nIt's shut. Go.";
  const found = show(english, vary(text))
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'");
  expect(found).toBe(show(english, text));
});

test("joins wrapped lines, and keeps apart sentences on lines of their own", () => {
  const wrapped =
    "The committee met on a cold morning in the old town hall and\ntalked until noon.";
  expect(english.tokenize(wrapped)).toHaveLength(1);
  expect(show(english, "A title\nThe first line\n\nthe end")).toBe(
    "A title | The first line | the end",
  );
});

describe("contractions", () => {
  const french = tokenizerFor("fr", {
    prefixes: ["l'"],
    contractions: [{ form: "des", words: ["de", "les"], exceptAfter: [".", "avec"] }],
    enclitics: [{ ending: "arse", length: 2 }],
  });

  test("become multiword tokens, but not after the words that rule them out", () => {
    const text = "Des amis DES voisins avec des fleurs l'aiment relajarse";
    expect(show(french, text)).toBe("Des amis DE LES voisins avec des fleurs l' aiment relajar se");
    const [{ multiwordTokens, offsets }] = french.tokenize(text);
    expect(multiwordTokens[0]).toMatchObject({ first: 3, last: 4, form: "DES" });
    expect(offsets.slice(2, 4)).toEqual([
      [9, 12],
      [9, 12],
    ]);
  });

  test("are learnt back from the words that they gave", () => {
    const text =
      "Le chat des voisins dort avec des amis. Le nom des rues. L'eau et l'air des villes.";
    const learnt = learnTokenizer(buildCorpus(french.tokenize(text)), "fr");
    expect(tokenizerSettingsSchema.parse(learnt)).toEqual(learnt);
    expect(show(new Tokenizer(learnt), text)).toBe(show(french, text));
  });
});

test("joins the characters of a name, and splits a compound", () => {
  const chinese = tokenizerFor("zh", { han: { free: "他在市个是的", frequent: "他的是" } });
  expect(show(chinese, "他的麦肯齐在北京市")).toBe("他 的 麦肯齐 在 北京 市");
});

test("loses nothing of any text, and gives true offsets", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      " ",
      "\n",
      "\t",
      ".",
      "'",
      "-",
      '"',
      "n't",
      "'s",
      "Mr.",
      "e\u0301",
      "\u00ad",
      "\u200d",
      "\u2028",
      "語",
      "ก",
      "cannot",
      "😀",
    ),
    fc.string({ unit: "binary", maxLength: 2 }),
    fc.string({ maxLength: 4 }),
  );
  const visible = (text: string) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, "").normalize("NFD");
  const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
    const text = pieces.join("");
    const sentences = english.tokenize(text);
    expect(visible(sentences.map(sentenceText).join(""))).toBe(visible(text));
    for (const { words, offsets, comments } of sentences) {
      expect(comments[0]).toBe(comments[0].normalize());
      for (const [index, { form }] of words.entries()) {
        expect(form).toMatch(/^[^\s\p{Cc}]+$/u);
        expect(text.slice(...offsets[index]).normalize()).toContain(form);
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});

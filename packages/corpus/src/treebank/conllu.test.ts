import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { TreegraftError } from "@treegraft/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conllu, DATA, damaged, hasData, randomSentence, SEEDED } from "../../test/trees.ts";
import { readSentences } from "../node/treebank.ts";
import { formatConllu, parseConllu } from "./conllu.ts";

const CLEAN =
  conllu(
    "# text = Vino del mar",
    "1 Vino venir VERB _ Mood=Ind 0 root 0:root",
    "1.1 él",
    "2-3 del",
    "2 de de ADP _ _ 4 case",
    "3 el el DET",
    "4 mar mar NOUN _ _ 1 obl _ SpaceAfter=No",
  ) + conllu("1 _ _ SYM _ _ 0 root", "2 # # SYM _ _ 1 dep");
const rewritten = (text: string) => parseConllu(text).map(formatConllu).join("");

test("words, tokens and empty nodes are kept apart, and an unknown head is not the root", () => {
  const [{ words, multiwordTokens, emptyNodes }, second] = parseConllu(CLEAN);
  expect(words.map((word) => word.head)).toEqual([0, 4, null, 1]);
  expect(multiwordTokens).toMatchObject([{ first: 2, last: 3, form: "del" }]);
  expect(emptyNodes).toMatchObject([{ after: 1 }]);
  expect(second.words.map((word) => word.form)).toEqual(["_", "#"]);
});

test("any sentences are read back as they were written", () => {
  const property = fc.property(fc.array(randomSentence, { maxLength: 3 }), (sentences) => {
    expect(parseConllu(sentences.map(formatConllu).join(""))).toEqual(sentences);
  });
  fc.assert(property, SEEDED);
});

test.each(
  Object.entries({
    "a byte-order mark": `\ufeff${CLEAN}`,
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    CR: CLEAN.replaceAll("\n", "\r"),
    "no final newline": CLEAN.trimEnd(),
    "extra blank lines": `\n${CLEAN.replaceAll("\n\n", "\n\n \n\n")}`,
    "a spreadsheet's empty cells": CLEAN.replaceAll("\n", "\t\t\n"),
    "padded cells": CLEAN.replaceAll("\tVERB\t", "\t VERB \t"),
  }),
)("%s changes nothing", (_, text) => expect(rewritten(text)).toBe(CLEAN));

test("a range of one word is tolerated", () => {
  expect(rewritten(conllu("1-1 a", "1 a"))).toBe(conllu("1-1 a", "1 a"));
});

test.each([
  [conllu("1 a _ _ _ _ 2", "2 b _ _ _ _ 1"), /^in:1: The heads form a cycle/],
  [conllu("1 a", "2 b _ _ _ _ 3"), /^in:2: The head 3 lies outside/],
  [conllu("1 a _ _ _ _ -1"), /^in:1: "-1" is not a head/],
  [conllu("1 a", "1 b"), /^in:2: .* Put a blank line between sentences/],
  [conllu("1-3 ab", "1 a", "2 b"), /^in:1: The range 1-3 reaches past/],
  [`${conllu("1 a")}1 a _ _\n`, /^in:3: .* has no tabs/],
  [`${conllu("1 a")}# text = cut off\n`, /^in:3: No sentence follows/],
])("a fault is refused with its line: %#", (text, message) => {
  expect(() => parseConllu(text, "in")).toThrow(message);
});

test("damaged text is refused with a line, or read as something that reads back", () => {
  const pieces = ["\t", "\n", "\n\n", "#", "-", ".", "0", "9", " ", "_", "\ufeff", "1e9"];
  const property = fc.property(damaged(CLEAN, pieces), (text) => {
    let once: string;
    try {
      once = rewritten(text);
    } catch (error) {
      expect(error).toBeInstanceOf(TreegraftError);
      return void expect(error.details.line).toBeGreaterThan(0);
    }
    expect(rewritten(once)).toBe(once);
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

describe.skipIf(!hasData)("UD's own files", () => {
  const filesIn = (folder: string) =>
    readdirSync(join(DATA, folder), { recursive: true })
      .filter((name) => name.endsWith(".gz"))
      .map((name) => join(DATA, folder, name));

  test("the valid ones keep every byte", async () => {
    for (const file of [
      ...filesIn("conllu-cases/valid"),
      join(DATA, "treebanks/fi_tdt-dev.conllu.gz"),
    ]) {
      const written = (await readSentences([file])).map(formatConllu).join("");
      expect(written, file).toBe(gunzipSync(readFileSync(file)).toString());
    }
  });

  test("the others keep every word, or are refused with their line", async () => {
    for (const file of filesIn("conllu-cases/nonvalid")) {
      const read = await readSentences([file]).catch((error) => error);
      const wordLines =
        gunzipSync(readFileSync(file))
          .toString()
          .match(/^\d+\t/gm) ?? [];
      if (read instanceof TreegraftError) expect(read.details.line, file).toBeGreaterThan(0);
      else
        expect(
          read.flatMap(({ words }) => words),
          file,
        ).toHaveLength(wordLines.length);
    }
  });
});

test("cells that a spreadsheet has quoted are read as they were typed", () => {
  const rows = [
    ["1", ",", ..."_______", "Tags=PUNCT,SYM"],
    ["2", '"', ..."________"],
  ];
  const quoted = (cell: string) => (/[,"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  for (const comments of [[], ['# text = ,"'], ["# sent_id = 1"]]) {
    const clean = [...comments, ...rows.map((row) => row.join("\t"))];
    const saved = [...comments.map((comment) => [comment, ...Array(9).fill("")]), ...rows];
    const text = saved.map((row) => row.map(quoted).join("\t")).join("\r\n");
    expect(parseConllu(text)).toEqual(parseConllu(clean.join("\n")));
  }
});

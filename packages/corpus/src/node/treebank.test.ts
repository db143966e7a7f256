import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { TreegraftError } from "@treegraft/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damaged, fileReader, fixture, randomSentence, SEEDED, tree } from "../../test/trees.ts";
import { entitySpans } from "../entities/spans.ts";
import { buildCorpus, sentencesOf } from "../flat/corpus.ts";
import { formatConllu, parseConllu } from "../treebank/conllu.ts";
import { SENTENCE_WRITERS } from "../treebank/formats.ts";

const read = fileReader();
const LATIN = readFileSync(fixture("treebanks/latin.xml"), "utf8");
const CZECH = readFileSync(fixture("treebanks/czech.conll"), "utf8");
const ENTITIES = "Anna B-PER\nBerg I-PER\n# O\nin O\nOslo B-LOC\n\nYes O\n";
const FEW = { ...SEEDED, numRuns: 60 };
const sentences = fc.array(randomSentence, { minLength: 1, maxLength: 3 });
const pick = (all, ...keys) =>
  all.map(({ words }) => words.map((word) => keys.map((key) => word[key])));

test("CoNLL-U is streamed whole across many pieces, in gzip or UTF-16", async () => {
  const text = readFileSync(fixture("sv-test.conllu"), "utf8").repeat(30);
  for (const bytes of [gzipSync(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    expect((await read(bytes)).map(formatConllu).join("")).toBe(text);
  }
});

test("any CoNLL-U is recognised as such", () => {
  const property = fc.asyncProperty(sentences, async (all) => {
    expect(await read(all.map(formatConllu).join(""))).toEqual(all);
  });
  return fc.assert(property, FEW);
});

test("the flat layout keeps forms, labels and heads", () => {
  const property = fc.property(sentences, (all) => {
    const keys = ["form", "lemma", "upos", "feats", "head", "deprel"];
    expect(pick([...sentencesOf(buildCorpus(all))], ...keys)).toEqual(pick(all, ...keys));
  });
  fc.assert(property, FEW);
});

test("plain text is refused", async () => {
  await expect(read("A line of prose.\n")).rejects.toThrow(/input:1: This is not annotated text/);
});

describe("CoNLL-X", () => {
  test("its last two columns may be missing, or go to MISC", async () => {
    expect(await read(CZECH.replaceAll("\t_\t_\n", "\n"))).toEqual(await read(CZECH));
    const [{ words }] = await read("1\tJa\tja\tI\tII\t_\t0\tROOT\t0\tROOT\n");
    expect(words[0]).toMatchObject({ deps: null, misc: "PHead=0|PDeprel=ROOT" });
  });

  test("any trees are read back", () => {
    const property = fc.asyncProperty(sentences, async (all) => {
      const keys = ["form", "lemma", "upos", "feats", "head", "deprel"];
      const back = await read(all.map(SENTENCE_WRITERS.conllx).join(""));
      expect(pick(back, ...keys)).toEqual(pick(all, ...keys));
    });
    return fc.assert(property, FEW);
  });
});

describe("Perseus XML", () => {
  test("gives tags, features, elided words and unknown heads", async () => {
    const [first, second, third] = await read(LATIN);
    expect(first.comments).toContain("# author = Anonymus");
    expect(first.words[1]).toMatchObject({ upos: "n", feats: "Case=Acc|Gender=Fem|Number=Sing" });
    expect(first.words.map((word) => word.head)).toEqual([4, 4, 2, 0, 0]);
    expect(second.words[4].misc).toBe("Artificial=elliptic|InsertionId=0003e");
    expect(third.words[1]).toMatchObject({ upos: "t", head: null, deprel: null });
  });

  test("a head that closes a cycle is set aside", async () => {
    const [{ words }] = await read(LATIN.replace('"OBJ" head="4"', '"OBJ" head="3"'));
    expect(words[1]).toMatchObject({ head: null, misc: "BadHead=3" });
  });

  test("a repeated ID is refused with its line", async () => {
    await expect(read(LATIN.replace('word id="2"', 'word id="1"'))).rejects.toThrow(/input:7: /);
  });
});

describe("entity columns", () => {
  test.each([
    ["IOB2", ENTITIES],
    ["IOB1", ENTITIES.replaceAll("B-", "I-")],
    ["BIOES", ENTITIES.replace("I-PER", "E-PER").replace("B-LOC", "S-LOC")],
    ["CoNLL-2003", `-DOCSTART- -X- -X- O\n\n${ENTITIES.replaceAll(" ", " NN I-NP ")}`],
    [
      "GermEval",
      "#\tweb\n1\tAnna\tB-PER\tO\n2\tBerg\tI-PER\tB-LOC\n3\t#\tO\tO\n4\tin\tO\tO\n5\tOslo\tB-LOC\tO\n",
    ],
  ])("%s gives the same spans", async (_, text) => {
    expect(entitySpans((await read(text))[0])).toEqual([
      { first: 0, end: 2, type: "PER" },
      { first: 4, end: 5, type: "LOC" },
    ]);
  });

  test("any words and labels are read back", () => {
    const labels = fc.iterator(fc.constantFrom("NE=O", "NE=B-PER", "NE=B-LOC", null), {
      minLength: Infinity,
    });
    const property = fc.asyncProperty(sentences, labels, async (all, misc) => {
      const labelled = [tree("first"), ...all].map((sentence, at) => ({
        ...sentence,
        words: sentence.words.map((word) => ({ ...word, misc: at ? misc.next().value : "NE=O" })),
      }));
      const back = await read(labelled.map(SENTENCE_WRITERS.iob2).join(""));
      expect(pick(back, "form", "misc")).toEqual(pick(labelled, "form", "misc"));
    });
    return fc.assert(property, FEW);
  });
});

test.each([
  ["Perseus XML", LATIN, ['"', "<", "/>", "&#9;", "&#10;", "0", "_", ' head="1"']],
  ["CoNLL-X", CZECH, ["\t", "\n", "#", "0", "9", " "]],
  ["entity columns", ENTITIES, ["\t", "\n", "#", "1", " ", "B-", "-DOCSTART-"]],
])("damaged %s is refused, or read as valid CoNLL-U", (_, clean, pieces) => {
  const property = fc.asyncProperty(damaged(clean, pieces), async (text) => {
    const found = await read(text).catch((error) => error);
    if (found instanceof TreegraftError) return void expect(found.details.file).toBeDefined();
    const back = parseConllu(found.map(formatConllu).join(""));
    expect(pick(back, "form", "head")).toEqual(pick(found, "form", "head"));
  });
  return fc.assert(property, { ...SEEDED, numRuns: 300 });
});

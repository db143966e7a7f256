import { readdirSync } from "node:fs";
import { join } from "node:path";
import { TreegraftError } from "@treegraft/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DATA, damaged, fixture, hasData, SEEDED, sentenceOf, tree } from "../../test/trees.ts";
import { readMapping, readSchemeMapping } from "../node/mapping.ts";
import { readSentences } from "../node/treebank.ts";
import { SchemeMapper } from "./mapper.ts";
import { parseMapping } from "./mapping.ts";

const parse = (text: string) => parseMapping(text.split("\n"), "map");
const SAMPLE = "# A comment\nN\tNOUN\n#\tSYM\n[Relations]\nSb   nsubj\nAtr<Sb\tamod\nAtr\t_\n";

test("tags and relations are mapped, and the others kept and counted", () => {
  const mapper = new SchemeMapper(parse(SAMPLE));
  expect(mapper.map(tree("a/A/2/Atr b/N/3/Sb c/V/0/Pred d/#/3/Atr e/A/3/Pred"))).toEqual(
    tree("a/A/2/amod b/NOUN/3/nsubj c/V/0/Pred d/SYM/3/_ e/A/3/Pred"),
  );
  expect(mapper.unmapped).toEqual({ tags: { A: 2, V: 1 }, relations: { Pred: 2 }, entities: {} });
});

test("tag sets and entity types are mapped in MISC", () => {
  const mapper = new SchemeMapper(parse("AUX VERB\n[entities]\nMISC O\nGPE LOC"));
  const rows = ["Tags=AUX,VERB|NE=B-MISC", "NE=B-GPE"];
  const { words } = mapper.map(
    sentenceOf(...rows.map((misc, at) => `${at + 1} w _ _ _ _ _ _ _ ${misc}`)),
  );
  expect(words.map((word) => word.misc)).toEqual(["Tags=VERB|NE=O", "NE=B-LOC"]);
});

test("Prague's scheme becomes the Latin one", async () => {
  const mapper = new SchemeMapper(await readSchemeMapping("prague-to-ldt"));
  const [, czech] = await readSentences([fixture("treebanks/czech.conll")]);
  const { words } = mapper.map(czech);
  expect(words.map(({ upos, deprel }) => `${upos}:${deprel}`).join(" ")).toBe(
    "n:SBJ p:OBJ v:PRED_CO u:AuxX c:COORD d:AuxY v:PRED_CO r:AuxP n:ADV u:AuxK",
  );
  expect(words[8].feats).toBe("Case=Abl|Gender=Fem|Number=Sing");
});

test.each([
  ["N NOUN\nN VERB", /^map:2: "N" is already mapped/],
  ["\nN", /^map:2: "N" is not a pair/],
  ["[labels]", /^map:1: .* Choose from: tags/],
])("a fault is refused with its line: %#", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("a spreadsheet's quotation marks are no part of a label, but a lone one is a tag", () => {
  expect(Object.fromEntries(parse('"N"\t"NOUN"\n"\tPUNCT').tags)).toEqual({
    N: "NOUN",
    '"': "PUNCT",
  });
});

test("any pairs are read back", () => {
  const label = fc.stringMatching(/^[#-Z_a-z]{1,5}$/);
  const property = fc.property(fc.dictionary(label, label), (pairs) => {
    const lines = Object.entries(pairs).map((pair) => pair.join("\t"));
    expect([...parseMapping(lines).tags]).toEqual(Object.entries(pairs));
  });
  fc.assert(property, SEEDED);
});

test("a damaged mapping is refused with a line, or has no empty label", () => {
  const property = fc.property(damaged(SAMPLE, ["\t", "\n", " ", "[", "]", "#"]), (text) => {
    let labels: string[];
    try {
      labels = Object.values(parse(text)).flatMap((section) => [...section].flat());
    } catch (error) {
      return void expect(error instanceof TreegraftError && error.details.line).toBeGreaterThan(0);
    }
    expect(labels).not.toContain("");
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test.skipIf(!hasData)("the published maps to the 12 universal tags are read", async () => {
  for (const name of readdirSync(join(DATA, "tagsets"))) {
    expect([...(await readMapping(join(DATA, "tagsets", name))).values()], name).toContain("NOUN");
  }
});

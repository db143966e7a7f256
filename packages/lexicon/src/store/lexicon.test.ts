import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import * as fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { fixture, scratch } from "../../test/helpers.ts";
import {
  corpusStats,
  importLexicon,
  type LexiconOptions,
  listSources,
  openLexicon,
} from "../index.ts";

/** Rows are written as `form/pos`. */
const source = (rows: string, name = "mine") => ({
  name,
  rows: rows.split(" ").map((row) => ({ form: row.split("/")[0], pos: row.split("/")[1] })),
});

function open(file: string, options?: LexiconOptions) {
  const lexicon = openLexicon(file, options);
  onTestFinished(() => lexicon.close());
  return lexicon;
}

async function build(rows: string, language = "sv") {
  const file = scratch();
  await importLexicon(file, [source(rows)], { language });
  return file;
}

function execute(file, sql) {
  using database = new DatabaseSync(file);
  database.exec(sql);
}

describe("look-up", () => {
  it.each([
    ["la", "fāmae/noun", "famae", ["NOUN"]],
    ["la", "famae/noun", "fāmae", ["NOUN"]],
    ["ru", "сне́га/noun", "снега", ["NOUN"]],
    ["ru", "й/noun", "и", []],
    ["sv", "för/prep", "for", []],
    ["sv", "fo\u0308r/prep", "för", ["ADP"]],
    ["sv", "för/prep", "FO\u0308R", ["ADP"]],
    ["de", "Essen/noun essen/verb", "Essen", ["NOUN", "VERB"]],
    ["de", "Essen/noun essen/verb", "essen", ["VERB"]],
    ["tr", "ısı/noun isi/verb", "Isı", ["NOUN"]],
    ["tr", "iş/noun ış/verb", "İş", ["NOUN"]],
    ["fr", "aujourd'hui/adv", "aujourd’hui", ["ADV"]],
    ["en", "a/noun", "' OR 1=1 --", []],
    ["en", "a/noun", "%", []],
    ["en", "1/num", "1", ["NUM"]],
    ["en", "a/constructor", "a", []],
  ])("in %s, with %s, gives %s %j", async (language, rows, word, tags) => {
    expect(open(await build(rows, language)).lookup(word)).toEqual(tags);
  });

  it("maps through the 12 tags or a table of one's own", async () => {
    const file = await build("Lund/name Lund/Classifier-3");
    expect(open(file, { tags: "universal" }).lookup("Lund")).toEqual(["NOUN"]);
    expect(open(file, { tags: { "classifier-3": ["CL"] } }).lookup("Lund")).toEqual(["CL"]);
  });

  it("agrees in a batch with a plain map, for any words", async () => {
    const word = fc.string({ unit: fc.constantFrom(..."aö\"\\%'𐐷1 "), minLength: 1, maxLength: 3 });
    const rows = fc.array(fc.record({ form: word, pos: fc.constantFrom("NOUN", "VERB") }), {
      minLength: 1,
      size: "large",
    });
    const property = fc.asyncProperty(
      rows,
      fc.array(word, { size: "medium" }),
      async (listed, words) => {
        const file = scratch();
        await importLexicon(file, [{ name: "rows", rows: listed }], { language: "sv" });
        const tagsOf = (each: string) =>
          [...new Set(listed.filter(({ form }) => form === each).map(({ pos }) => pos))].sort();
        expect(open(file).lookupAll(words)).toEqual(words.map(tagsOf));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it("measures coverage and the gold tags that are missed", async () => {
    const lexicon = open(await build("ro/noun ro/verb att/conj"));
    const tokens = ["ro/NOUN", "Ro/VERB", "att/PART", "okänd/ADJ"].map((token) => token.split("/"));
    expect(
      corpusStats(
        lexicon,
        tokens.map(([form, tag]) => ({ form, tag })),
      ),
    ).toMatchObject({
      tokenCoverage: 0.75,
      tagsPerToken: 2,
      goldAllowed: expect.closeTo(2 / 3),
      unknown: [{ form: "okänd", count: 1 }],
      misses: [{ form: "att", gold: "PART", allowed: ["CCONJ", "SCONJ"], count: 1 }],
    });
  });
});

describe("import", () => {
  it("keeps languages and sources apart, and replaces a source that comes again", async () => {
    const file = await build("old/noun glass/noun");
    await importLexicon(file, [source("glass/verb")], { language: "English" });
    await importLexicon(file, [source("glass/adj", "other")], { language: "swe" });
    const [report] = await importLexicon(file, [source("glass/adv x/odd y/odd")], {
      language: "sv",
    });
    expect(report).toMatchObject({ rows: 3, replacedRows: 2, unknownNames: { odd: 2 } });
    expect(open(file, { language: "sv" }).lookupAll(["old", "glass"])).toEqual([
      [],
      ["ADJ", "ADV"],
    ]);
    expect([...open(file, { language: "en" })]).toMatchObject([{ pos: "verb", source: "mine" }]);
    expect(() => openLexicon(file)).toThrow("en, sv");
  });

  it.each([
    ["in order", "fa\u0304ma/noun fama/noun ", []],
    ["in no order", "fa\u0304ma/noun ex/prep fama/noun ", [["ex", null]]],
  ])("stores rows that come %s once, in NFC and with their marks", async (_, text, first) => {
    const file = scratch();
    const rows = source(`${text.repeat(40)}fāma/noun`);
    expect(await importLexicon(file, [rows], { language: "la" })).toMatchObject([
      { rows: first.length + 2 },
    ]);
    expect([...open(file)].map(({ form, lemma }) => [form, lemma])).toEqual([
      ...first,
      ["fama", null],
      ["fāma", null],
    ]);
  });

  it("adds all sources or none", async () => {
    const file = await build("old/noun");
    const sources = [source("new/noun"), scratch("<html><body>")];
    await expect(importLexicon(file, sources, { language: "sv" })).rejects.toThrow("<html>");
    expect(open(file).lookupAll(["old", "new"])).toEqual([["NOUN"], []]);
    const absent = scratch();
    await expect(importLexicon(absent, sources, { language: "sv" })).rejects.toThrow();
    expect(existsSync(absent)).toBe(false);
  });

  it("lets readers see the old rows until it is done", async () => {
    const file = await build("old/noun");
    const earlier = open(file);
    const seen: string[][][] = [];
    function* rows() {
      for (let index = 0; index < 10_000; index++) yield { form: `new${index}`, pos: "verb" };
      seen.push(...[earlier, open(file)].map((lexicon) => lexicon.lookupAll(["old", "new0"])));
    }
    await importLexicon(file, [{ name: "mine", rows: rows() }], { language: "sv" });
    expect(seen).toEqual([
      [["NOUN"], []],
      [["NOUN"], []],
    ]);
    expect(earlier.lookupAll(["old", "new0"])).toEqual([[], ["VERB"]]);
  });

  it("leaves a file alone that is not a lexicon", async () => {
    const file = scratch();
    execute(file, "CREATE TABLE notes (text)");
    const before = readFileSync(file);
    await expect(importLexicon(file, [source("a/n")], { language: "sv" })).rejects.toThrow(
      "not a lexicon",
    );
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

describe("the file format", () => {
  // This file was written by version 0.1.0, and must never be rebuilt.
  const formatOne = () => {
    const file = scratch();
    copyFileSync(fixture("format-1.sqlite"), file);
    return file;
  };

  it("1 gives the same answers as when it was written", () => {
    const file = formatOne();
    expect(
      listSources(file).map(({ language, name, rows }) => `${language} ${name} ${rows}`),
    ).toEqual(["la latin 1", "sv unimorph.tsv 6", "sv words.csv 8"]);
    const swedish = open(file, { language: "sv" });
    expect(swedish.lookupAll(["För", "for", "springa", "rodd", "Åland"]).map(String)).toEqual([
      "ADP,CCONJ,SCONJ",
      "",
      "NOUN,VERB",
      "ADJ,VERB",
      "PROPN",
    ]);
    expect(swedish.entries("räven")).toEqual([
      {
        form: "räven",
        pos: "N",
        lemma: "räv",
        features: "N;NOM;SG;DEF",
        gloss: null,
        tags: ["NOUN"],
        source: "unimorph.tsv",
      },
    ]);
    expect(open(file, { language: "la" }).entries("Famae")).toMatchObject([{ form: "fāmae" }]);
  });

  it("of a later release is refused", () => {
    const file = formatOne();
    execute(file, "PRAGMA user_version = 2");
    expect(() => openLexicon(file)).toThrow("format 2");
  });

  it("is checked in a file that is cut off", () => {
    const file = scratch(readFileSync(fixture("format-1.sqlite")).subarray(0, 5000));
    expect(() => openLexicon(file)).toThrow("damaged or cut off");
  });
});

it("an import reports how far it has read", async () => {
  const shares: number[] = [];
  await importLexicon(scratch(), [scratch(`${"a".repeat(200)}\tnoun\n`.repeat(4000))], {
    language: "sv",
    onProgress: (event) => event.kind === "stage" && shares.push(event.done),
  });
  expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

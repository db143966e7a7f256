import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fixture, hasSamples, rowsOf, sample, scratch, summary } from "../../test/helpers.ts";
import { TreegraftError } from "../index.ts";

const FIXTURES = {
  "words.csv": "sv",
  "entries.jsonl": "de",
  "dump.xml": "sv",
  "fieldwork.lift": "sv",
  "toolbox.txt": "sv",
  "unimorph.tsv": "sv",
};

describe("each format", () => {
  it("wiktextract gives one language's word forms and nothing else", async () => {
    expect(await summary(fixture("entries.jsonl"), "German", "form pos lemma features")).toEqual([
      "Fuchs/noun/Fuchs/",
      "Füchse/noun/Fuchs/plural",
      "Fuchses/noun/Fuchs/genitive",
      "Füchsin/noun//feminine",
      "lachen/verb/lachen/",
      "lachte/verb/lachen/past",
      "ging/verb/gehen/past",
    ]);
  });

  it.each(["dump.xml", "multistream.xml.bz2"])(
    "%s gives one language's headwords",
    async (name) => {
      const rows = await summary(fixture(name), "sv", "form pos lemma");
      expect(rows).toEqual(["glass/Noun/glass", "räven/Noun/räv"]);
    },
  );

  it("LIFT gives spellings and glosses, without affixes and deleted entries", async () => {
    expect(await summary(fixture("fieldwork.lift"), "sv", "form pos gloss")).toEqual([
      "båt/Noun/boat",
      "baat/Noun/boat",
      "ro/Transitive verb/row",
      "ro/Noun/peace of mind",
    ]);
  });

  it("Toolbox gives senses, further forms and subentries", async () => {
    expect(await summary(fixture("toolbox.txt"), "sv", "form pos lemma gloss")).toEqual([
      "båt/n/båt/boat",
      "båt/n/båt/small ship",
      "båtar/n/båt/boat",
      "båtar/n/båt/small ship",
      "ro/vt/ro/row",
      "ro/n/ro/peace of mind",
      "rodd/n/rodd/rowing",
    ]);
  });

  it("UniMorph gives lemmas and forms", async () => {
    expect(await summary(fixture("unimorph.tsv"), "sv", "form pos lemma")).toEqual([
      "räv/N/räv",
      "rävar/N/räv",
      "räven/N/räv",
      "ro/V/ro",
      "rodde/V/ro",
      "rodd/V.PTCP/ro",
    ]);
  });
});

describe.each(Object.entries(FIXTURES))("%s", (name, language) => {
  const text = readFileSync(fixture(name), "utf8");

  it.each([
    ["with a byte-order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["without a final line end", text.trimEnd()],
    ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["compressed", gzipSync(text)],
  ])("reads the same %s", async (_, content) => {
    expect(await rowsOf(scratch(content), language)).toEqual(await rowsOf(fixture(name), language));
  });

  it("asks for --encoding in place of garbling a legacy encoding", async () => {
    const file = scratch(Buffer.from(text.replace("bɔːt", "bot"), "latin1"));
    await expect(rowsOf(file, language)).rejects.toThrow("--encoding");
    const decoded = await rowsOf(file, language, { encoding: "windows-1252" });
    expect(decoded).toEqual(await rowsOf(fixture(name), language));
  });

  it("is read or clearly refused, however it is damaged", async () => {
    const junk = fc.constantFrom(
      "",
      "\n",
      "\t",
      ",",
      '"',
      "{",
      "}",
      "<",
      "\\",
      "=",
      "null",
      "7",
      "[]",
    );
    const cut = fc.tuple(fc.nat(text.length), fc.nat(12), junk);
    const property = fc.asyncProperty(fc.array(cut, { maxLength: 4 }), async (cuts) => {
      const damaged = cuts.reduce(
        (rest, [at, length, added]) => rest.slice(0, at) + added + rest.slice(at + length),
        text,
      );
      const rows = await rowsOf(scratch(damaged), language).catch((error) => {
        if (!(error instanceof TreegraftError)) throw error;
        return [];
      });
      for (const { form } of rows) expect(form).toMatch(/\S/);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("the search for a language's lines", () => {
  it("finds what parsing every line finds", async () => {
    const code = fc.constantFrom("sv", "en", "svx");
    const note = fc.string({
      unit: fc.constantFrom("{", "}", '"', "\\", '"lang_code": "sv"', "x".repeat(300)),
    });
    const fields = fc.record({
      lang_code: code,
      note,
      translations: fc.array(fc.record({ lang_code: code, note }), { maxLength: 2 }),
    });
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    const lines = fc.array(fc.tuple(fields, order, fc.boolean()), {
      minLength: 30,
      maxLength: 400,
      size: "max",
    });
    const property = fc.asyncProperty(lines, async (entries) => {
      const texts = entries.map(([entry, keys, isSpaced], index) => {
        const pairs = Object.entries({ ...entry, word: `w${index}` });
        const json = JSON.stringify(
          Object.fromEntries(keys.map((key) => pairs[key])),
          null,
          Number(isSpaced),
        );
        return json.replaceAll("\n", "");
      });
      const wanted = texts
        .map((text) => JSON.parse(text))
        .filter((entry) => entry.lang_code === "sv");
      const rows = await rowsOf(scratch(texts.join("\n")));
      expect(rows.map(({ form }) => form)).toEqual(wanted.map(({ word }) => word));
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it("names a line that is cut off, even in another language", async () => {
    const line = '{"word": "a", "pos": "noun", "lang_code": "en"}\n';
    const file = scratch(line.repeat(50) + line.slice(0, 20));
    await expect(rowsOf(file)).rejects.toThrow(`${file}:51:`);
  });
});

describe("a file that is no dictionary", () => {
  it.each([
    ["<html><body></body></html>", "<html> document"],
    ['[{"word": "a"}]', "JSON array"],
    ["PK\x03\x04", "save the sheet as CSV"],
    ["räv\tN;PL\trävar\nro\tV;PST\trodde\n", "in another order"],
    ["Hunden sover.\tThe dog sleeps.\nVi ror hem.\tWe row home.\n", "sentences, not words"],
    ['# a note\n{"word": "a", "lang_code": "sv"}\n', ":1: This line is not"],
    ["hund\nkatt\n", "neither tags nor glosses"],
    ['{"word": "a", "lang_code": "en"}', "the first lines have: en"],
    ['<mediawiki xml:lang="pl"><page></page></mediawiki>', "kaikki.org"],
    [readFileSync(fixture("multistream.xml.bz2")).subarray(0, -30), "cut off"],
  ])("is refused with a reason (%#)", async (content, reason) => {
    await expect(rowsOf(scratch(content))).rejects.toThrow(reason);
  });
});

describe.skipIf(!hasSamples)("real samples", () => {
  it.each([
    ["kaikki/de-en-extract.jsonl.gz", "de", ["Füchse/noun"], ["haben", "de-ndecl", "-", "weak"]],
    ["kaikki/de-de-bench-extract.jsonl.gz", "de", ["Hallo/noun", "Hallos/noun"], ["das Hallo"]],
    ["kaikki/ru-en-extract.jsonl.gz", "ru", ["сне́га/noun"], ["sneg", "ru-noun-table"]],
    ["dumps/dewiktionary-20191020-pages-articles-small.xml.gz", "de", ["Hallos/Substantiv"], []],
    ["dumps/frwiktionary-test-extracts.xml.gz", "fr", ["accueil/nom", "manchot/adj"], []],
    ["dumps/enwiktionary-20150224-pages-articles-multistream.xml.bz2", "en", ["abhal/Noun"], []],
    ["li2012/de-wik-20120320.dic.gz", "de", ["!/.", "beschloss/VERB"], []],
    ["unimorph/fao.tsv.gz", "fo", ["múrinum/N"], []],
  ])("%s", async (name, language, present, absent) => {
    const rows = await summary(sample(name), language);
    expect(present.filter((row) => !rows.includes(row))).toEqual([]);
    expect(rows.filter((row) => absent.some((form) => row.startsWith(`${form}/`)))).toEqual([]);
  });
});

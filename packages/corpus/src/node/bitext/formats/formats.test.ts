import { gzipSync } from "node:zlib";
import { TreegraftError } from "@treegraft/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readOne } from "../../../../test/bitext.ts";

const PAIRS = [
  ["The dog sleeps.", "Hunden sover."],
  ['She said "yes, please".', 'Hon sa "ja, tack".'],
  ["Salt & pepper", "Salt & peppar på bordet"],
];

const xml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const csv = (text: string) => `"${text.replaceAll('"', '""')}"`;
const tmx = (units: string) =>
  `<?xml version="1.0"?>\n<tmx version="1.4"><header/><body>\n${units}\n</body></tmx>`;
const tuv = (code: string, text: string) => `<tuv xml:lang="${code}"><seg>${text}</seg></tuv>`;
const xliff1 = (units: string, languages = 'source-language="en-US" target-language="sv-SE"') =>
  `<xliff version="1.2"><file ${languages}><body>\n${units}\n</body></file></xliff>`;
const xliff2 = (segments: string) =>
  `<xliff version="2.0" srcLang="en" trgLang="sv"><file id="f"><unit id="u">${segments}</unit></file></xliff>`;
const sides = (source: string, target: string) =>
  `<source>${source}</source><target>${target}</target>`;
const lines = (pairs: string[][], line: (source: string, target: string) => string) =>
  pairs.map(([source, target]) => `${line(source, target)}\n`).join("");

const WRITERS: Record<string, (pairs: string[][]) => string> = {
  TMX: (pairs) => tmx(lines(pairs, (a, b) => `<tu>${tuv("en", xml(a))}${tuv("sv", xml(b))}</tu>`)),
  "XLIFF 1.2": (pairs) =>
    xliff1(lines(pairs, (a, b) => `<trans-unit>${sides(xml(a), xml(b))}</trans-unit>`)),
  "XLIFF 2": (pairs) =>
    xliff2(lines(pairs, (a, b) => `<segment>${sides(xml(a), xml(b))}</segment>`)),
  PO: (pairs) =>
    lines(pairs, (a, b) => `msgid ${JSON.stringify(a)}\nmsgstr ${JSON.stringify(b)}\n`),
  CSV: (pairs) => `en,sv\n${lines(pairs, (a, b) => `${csv(a)},${csv(b)}`)}`,
  TSV: (pairs) => lines(pairs, (a, b) => `${a}\t${b}`),
  "|||": (pairs) => lines(pairs, (a, b) => `${a} ||| ${b}`),
};

describe.each(Object.entries(WRITERS))("%s", (_, write) => {
  const text = write(PAIRS);

  test.each([
    ["as it is", text],
    ["with a byte-order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with no final newline", text.trimEnd()],
    ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["in gzip", gzipSync(text)],
  ])("is recognised and read %s", async (_, content) => {
    expect((await readOne(content)).pairs).toEqual(PAIRS);
  });

  test("in a legacy encoding needs --encoding", async () => {
    const content = Buffer.from(text, "latin1");
    await expect(readOne(content)).rejects.toThrow(/data: .*--encoding/);
    expect((await readOne(content, { encoding: "windows-1252" })).pairs).toEqual(PAIRS);
  });

  test("gives back any words", async () => {
    const word = fc.constantFrom(
      "__proto__",
      "_",
      "#",
      "a,b",
      "x;y",
      "<b>",
      "&amp;",
      "\\n",
      "ʻŌ",
      "語",
      "it's",
      '5"',
      "|",
    );
    const segment = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(" "));
    const pairs = fc.uniqueArray(fc.tuple(segment, segment), {
      minLength: 1,
      selector: ([a]) => a,
    });
    const property = fc.asyncProperty(pairs, async (written) => {
      expect((await readOne(write(written))).pairs).toEqual(written);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("that is damaged is read or refused, and nothing else", async () => {
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(12),
      fc.constantFrom("", '"', "<", "\n", "\t", "\\", "|||", "&", "#"),
    );
    const property = fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (edits) => {
        const damaged = edits.reduce(
          (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
          text,
        );
        await readOne(damaged).catch((error) => expect(error).toBeInstanceOf(TreegraftError));
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

describe("TMX", () => {
  test("picks the two languages out of many, and drops inline codes", async () => {
    const { pairs, skipped } = await readOne(
      tmx(`<tu>${tuv("de", "Hund")}<tuv lang="SV"><seg>en <hi>stor</hi> hund</seg></tuv>
        ${tuv("EN-GB", 'a <bpt i="1">&lt;b></bpt>big<ept i="1">&lt;/b></ept><ph>&lt;br/></ph>dog')}</tu>
        <tu>${tuv("en", "cat")}${tuv("de", "Katze")}</tu>`),
    );
    expect(pairs).toEqual([["a big dog", "en stor hund"]]);
    expect(skipped).toEqual([{ reason: "in en, de", count: 1, places: ["line 5"] }]);
  });

  test("prefers the variant that was asked for", async () => {
    const units = tmx(
      `<tu>${tuv("en", "bus")}${tuv("pt-PT", "autocarro")}${tuv("pt-BR", "ônibus")}</tu>`,
    );
    expect((await readOne(units, { to: "pt_BR" })).pairs).toEqual([["bus", "ônibus"]]);
    await expect(readOne(units)).rejects.toThrow(/only 1 in en, pt-PT, pt-BR .*--to/);
  });

  test.each([
    ["tl", "tgl"],
    ["he", "iw-IL"],
    ["nb", "no"],
  ])("finds %s under the code %s", async (to, code) => {
    const units = tmx(`<tu>${tuv("en", "a")}${tuv(code, "b")}</tu>`);
    expect((await readOne(units, { to })).pairs).toEqual([["a", "b"]]);
  });

  test("expands no entity", async () => {
    const body = `<tmx><body><tu>${tuv("en", "&word;")}${tuv("sv", "ord")}</tu></body></tmx>`;
    await expect(readOne(`<!DOCTYPE tmx [<!ENTITY word "text">]>\n${body}`)).rejects.toThrow(
      /data:2: .*undefined entity/,
    );
  });
});

describe("XLIFF", () => {
  test("1.2 leaves out suggestions and unfinished units, and pairs marked sentences", async () => {
    const marks = (a: string, b: string) =>
      `<mrk mtype="seg" mid="1">${a}</mrk> <mrk mtype="seg" mid="2">${b}</mrk>`;
    const { pairs, skipped } = await readOne(
      xliff1(`<trans-unit>${sides('<g id="1">Open</g><x id="2"/>', "Öppna")}<alt-trans>${sides("Close", "Stäng")}</alt-trans></trans-unit>
        <trans-unit><source>Save</source><target state="needs-translation">Save</target></trans-unit>
        <group translate="no"><trans-unit>${sides("OK", "OK")}</trans-unit></group>
        <trans-unit><source>One. Two.</source><seg-source>${marks("One.", "Two.")}</seg-source><target>${marks("Ett.", "Två.")}</target></trans-unit>`),
    );
    expect(pairs).toEqual([
      ["Open", "Öppna"],
      ["One.", "Ett."],
      ["Two.", "Två."],
    ]);
    expect(skipped).toMatchObject([{ reason: "with no translation", count: 2 }]);
  });

  test("is read in either direction", async () => {
    const file = xliff1(
      `<trans-unit>${sides("Hund", "Dog")}</trans-unit>`,
      'source-language="sv" target-language="en"',
    );
    expect((await readOne(file)).pairs).toEqual([["Dog", "Hund"]]);
  });

  test("2 keeps the text of paired codes", async () => {
    const file = xliff2(
      `<segment>${sides('A <pc id="1">big</pc><ph id="2"/> dog', "Stor hund")}</segment><ignorable><source> </source></ignorable>`,
    );
    expect((await readOne(file)).pairs).toEqual([["A big dog", "Stor hund"]]);
  });
});

describe("PO", () => {
  const catalogue = `msgid ""\nmsgstr "Language: sv_SE\\n"\n
msgid "one "\n"file"\nmsgid_plural "files"\nmsgstr[0] "en fil"\nmsgstr[1] "filer"\n
#, fuzzy\nmsgid "Open"\nmsgstr "Stäng"\n
msgid "Save"\nmsgstr ""\n
#~ msgid "Old"\n#~ msgstr "Gammal"\n`;

  test("reads plurals, and no fuzzy, empty or obsolete entry", async () => {
    const { pairs, skipped } = await readOne(catalogue);
    expect(pairs).toEqual([
      ["one file", "en fil"],
      ["files", "filer"],
    ]);
    expect(skipped.map(({ reason }) => reason)).toEqual(["marked fuzzy", "with no translation"]);
  });

  test("refuses another language, and a string left open", async () => {
    await expect(readOne(catalogue, { to: "de" })).rejects.toThrow(/in sv_SE/);
    await expect(readOne('msgid "a"\nmsgstr "b\n\nmsgid "c"\nmsgstr "d"\n')).rejects.toThrow(
      /data:2: /,
    );
  });
});

describe("tables", () => {
  const expected = [
    ["A dog", "En hund"],
    ["A cat", "En katt"],
  ];
  test.each([
    [
      "Tatoeba's credit",
      "A dog\tEn hund\tCC-BY 2.0 (France)\nA cat\tEn katt\tCC-BY 2.0 (France)\n",
    ],
    ["Tatoeba's numbers", "1\tA dog\t20\tEn hund\n2\tA cat\t21\tEn katt\n"],
    [
      "a header in another order",
      "id,Swedish,German,English\n1,En hund,Ein Hund,A dog\n2,En katt,Eine Katze,A cat\n",
    ],
    ["a header in the target language", "engelska;svenska\nA dog;En hund\nA cat;En katt\n"],
    ["a header of roles", "Source\tTarget\nA dog\tEn hund\n\nA cat\tEn katt\n"],
    ["a title and a quoted line break", 'Animals,\n,\nEN,SV\n"A\ndog",En hund\nA cat,En katt\n'],
  ])("with %s", async (_, content) => {
    expect((await readOne(content)).pairs).toEqual(expected);
  });

  test("inside a Markdown fence lose the fence", async () => {
    const { pairs } = await readOne("```tsv\na dog\ten hund\na cat\ten katt\n```\n");
    expect(pairs).toEqual([
      ["a dog", "en hund"],
      ["a cat", "en katt"],
    ]);
  });

  test("whose header has another language are refused", async () => {
    await expect(readOne("en,de\nA dog,Ein Hund\n")).rejects.toThrow(/data:1: The header "en, de"/);
  });

  test("are not found in running text", async () => {
    const text = "Yes, it is.\nNo.\nWell, well, well.\nIt rains.\nHe left.\nSo, then.\nGo.\n";
    await expect(readOne(text)).rejects.toThrow(/does not hold two sides/);
  });
});

describe("|||", () => {
  test("gives a pair for every line", async () => {
    const long = Array(2000).fill("la").join(" ");
    const { pairs } = await readOne(`a|||b\n ||| c\nd |||\n\n${long} ||| e ||| 0-0\n`);
    expect(pairs).toEqual([
      ["a", "b"],
      ["", "c"],
      ["d", ""],
      ["", ""],
      [long, "e"],
    ]);
  });

  test("names a line that is no pair", async () => {
    await expect(readOne("a ||| b\nc d\n")).rejects.toThrow(/data:2: This line has no \|\|\|/);
    await expect(readOne("a ||| b ||| c\n")).rejects.toThrow(/data:1: .*more than one/);
  });
});

test("a stray quotation mark late in quoted TSV swallows no rows", async () => {
  const start = '"One, ""two"""\tEtt\n'.repeat(15_000);
  await expect(readOne(`${start}"Go\tGå\nNow"\tNu\n`)).rejects.toThrow(/data:15001: .*left open/);
});

import { TreegraftError } from "@treegraft/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fileOf, folderOf, read, readTwo } from "../../../../test/bitext.ts";
import { type Bible, matchBibles, type Verse } from "./bible.ts";
import { EBIBLE_LINES } from "./ebible.ts";
import { finishUsfm, parseUsfm } from "./usfm.ts";
import { verseCounts } from "./versification.ts";

const BOOK = String.raw`\id RUT a test
\h Ruth
\mt1 The book
\ip An introduction.
\c 1
\s1 A heading about the \nd Lord\nd* here
\r (Luke 1)
\p \v 1 In \w the|strong="G1"\w* \wj be\+nd gin\+nd*ning\wj*\f + \fr 1:1 \ft a \+it note\+it*\f*, it
\q1 was \add very\add*~dark\x - \xo 1 \xt Gen 1\x*.
\s A heading inside a verse
\p Then \fig A lamp|src="a.png"\fig*\va 3\va*light.
\v 2-3 \zaln-s |x-strong="a"\*\w One|x="1"\w*\zaln-e\*, \qt-s |who="x"\*two\qt-e\* \rq Isa 1\rq*
\esb \p A sidebar. \esbe
\p \v 4a First \f + \ft left open \v 4b second`;

function versesOf(text: string) {
  const bible: Bible = new Map();
  parseUsfm(text, "book", bible);
  return finishUsfm(bible)
    .get("RUT")
    ?.get(1)
    ?.map((verse) => [verse.first, verse.last, verse.text.replace(/\s+/g, " ")]);
}

function ebible(verses: Record<number, string>) {
  return Array.from({ length: EBIBLE_LINES }, (_, index) => `${verses[index + 1] ?? ""}\n`).join(
    "",
  );
}

test("USFM gives the text of verses alone", () => {
  expect(versesOf(BOOK)).toEqual([
    [1, 1, "In the beginning, it was very dark. Then light."],
    [2, 3, "One, two"],
    [4, 4, "First"],
    [4, 4, "second"],
  ]);
});

test("damaged USFM is read or refused with its line", () => {
  const piece = fc.constantFrom("\\", "\\v ", "\\c ", "\\id ", "*", "|", "\n", "9", "-", "");
  const edits = fc.array(fc.tuple(fc.nat(BOOK.length), fc.nat(20), piece), { maxLength: 5 });
  const property = fc.property(edits, (all) => {
    const text = all.reduce(
      (book, [at, cut, put]) => book.slice(0, at) + put + book.slice(at + cut),
      BOOK,
    );
    let verses: ReturnType<typeof versesOf>;
    try {
      verses = versesOf(text);
    } catch (error) {
      return error instanceof TreegraftError && error.details.line !== undefined;
    }
    return !verses?.join().includes("\\");
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test("folders of books are matched by verse, whatever their files are called", async () => {
  const sourceText = folderOf({
    "a.usfm": "\\id RUT\n\\c 1\n\\v 1 a\n\\v 2 b\n\\v 3 c\n\\c 2\n\\v 1 d\n\\v 2 e\n",
    "b.usfm": "\\id JON\n\\c 1\n\\v 1 f\n",
  });
  const targetText = folderOf({
    "08RUTsv.SFM": "\\id RUT\r\n\\c 1\r\n\\v 1-2 ab\r\n\\v 3 c\r\n\\c 2\r\n\\v 1 d\r\n",
    "Settings.xml": "<Settings/>",
  });
  const { pairs, skipped } = await read({ sourceText, targetText });
  expect(pairs).toEqual([
    ["a b", "ab"],
    ["c", "c"],
  ]);
  expect(skipped).toEqual([
    { reason: "chapters whose numbering differs", count: 1, places: ["RUT 2 (2 and 1 verses)"] },
    { reason: "books that only one side has", count: 1, places: ["JON"] },
  ]);
});

test("eBible files are matched with blank verses and ranges", async () => {
  const { pairs, skipped } = await readTwo(
    ebible({ 1: "a", 2: "<range>", 3: "c", 4: "d", 5: "e", 40000: "z" }),
    ebible({ 1: "A", 2: "B", 3: "<range>", 5: "E", 40000: "Z" }),
  );
  expect(pairs).toEqual([
    ["a c", "A B"],
    ["e", "E"],
    ["z", "Z"],
  ]);
  expect(skipped).toEqual([
    { reason: "verses that only one side has", count: 1, places: ["GEN 1:4"] },
  ]);
});

test("an eBible file is matched with USFM, but plain text is not", async () => {
  // Matthew starts on line 23214, and its first chapter has 25 verses.
  const book = fileOf("\\id MAT\n\\c 1\n\\v 1 first\n\\v 25 last\n");
  const { pairs } = await read({
    sourceText: book,
    targetText: fileOf(ebible({ 23214: "A", 23238: "Z" })),
  });
  expect(pairs).toEqual([
    ["first", "A"],
    ["last", "Z"],
  ]);
  expect(verseCounts().flatMap(([, counts]) => counts)).toHaveLength(1189);
  await expect(read({ sourceText: book, targetText: fileOf("A\nZ\n") })).rejects.toThrow(
    /cannot be matched by verse/,
  );
});

test("an eBible file may lack its last blank lines, but other verses do not start at Genesis", async () => {
  const source = ebible({ 1: "beginning", 23214: "genealogy" });
  const trimmed = ebible({ 23214: "släkttavla" }).trimEnd();
  expect((await readTwo(source, trimmed)).pairs).toEqual([["genealogy", "släkttavla"]]);
  const genesis = "vers\n".repeat(1533);
  expect((await readTwo(source, genesis)).pairs).toEqual([["beginning", "vers"]]);
  await expect(readTwo(source, "vers\n".repeat(7957))).rejects.toThrow(/cannot be matched/);
});

test("however verses are bridged, both sides of a pair cover the same ones", () => {
  const bridged = fc.array(fc.boolean(), { minLength: 8, maxLength: 8 }).map((joins): Bible => {
    const verses: Verse[] = [];
    for (const [index, isJoined] of joins.entries()) {
      const last = verses.at(-1);
      if (last && isJoined)
        Object.assign(last, { last: index + 1, text: `${last.text} ${index + 1}` });
      else verses.push({ first: index + 1, last: index + 1, text: `${index + 1}` });
    }
    return new Map([["RUT", new Map([[1, verses]])]]);
  });
  const property = fc.property(bridged, bridged, (source, target) => {
    const found: string[][] = [];
    matchBibles(source, target, {
      add: (a, b) => found.push([a, b]),
      skip: () => expect.unreachable(),
    });
    expect(found.every(([a, b]) => a === b)).toBe(true);
    expect(found.map(([a]) => a).join(" ")).toBe("1 2 3 4 5 6 7 8");
  });
  fc.assert(property, { seed: 4 });
});

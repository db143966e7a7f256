import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  type Files,
  fileOf,
  folderOf,
  madeUpPairs,
  read,
  readOne,
  readTwo,
  segmentsOf,
  zipOf,
} from "../../../test/bitext.ts";
import { bitextFiles, readBitext } from "./read.ts";

const column = (pairs: string[][], side: number) => pairs.map((pair) => `${pair[side]}\n`).join("");
const tsv = (pairs: string[][]) => pairs.map((pair) => `${pair.join("\t")}\n`).join("");

describe("Moses files", () => {
  const files = {
    "news.en": "a dog\n",
    "news.sv.gz": gzipSync("en hund\n"),
    "news.de": "ein Hund\n",
  };
  const pairs = [["a dog", "en hund"]];

  test("are found by prefix, by folder and by name", async () => {
    const folder = folderOf(files);
    const named = [join(folder, "news.sv.gz"), join(folder, "news.en")];
    for (const bitext of [[join(folder, "news")], [folder], named]) {
      expect((await read({ bitext })).pairs).toEqual(pairs);
    }
    expect(await bitextFiles({ bitext: [folder], to: "sv" })).toEqual(named.toReversed());
    await expect(read({ bitext: [folder], to: "fi" })).rejects.toThrow(
      /no pair of files for en and fi .*news\.de/,
    );
  });

  test("in a folder are read with the other formats there", async () => {
    const folder = folderOf({
      ...files,
      "more/a.txt": "a cat ||| en katt\n",
      "README.txt": "a, b\n",
      "logo.png": Buffer.from([137, 80, 0]),
    });
    const { pairs: found, warnings } = await read({ bitext: [folder] });
    expect(found).toEqual([...pairs, ["a cat", "en katt"]]);
    expect(warnings).toEqual([expect.stringMatching(/logo\.png: passed over/)]);
  });

  test.each(["\u2028", "\u0085", "\r", "\f"])("do not break a line at %j", async (mark) => {
    const { pairs } = await readTwo(`a${mark}b\nc\n`, "x y\nz\n", { tokenized: false });
    expect(pairs).toEqual([
      ["a b", "x y"],
      ["c", "z"],
    ]);
  });

  test("may differ in blank lines alone", async () => {
    const expected = [
      ["a", "x"],
      ["b", "y"],
    ];
    expect((await readTwo("a\nb\n\n\n", "x\ny")).pairs).toEqual(expected);
    expect((await readTwo("\na\n\nb\n", "x\ny\n")).pairs).toEqual(expected);
    expect((await readTwo("a\n\nb\n", "x\ny\n\n")).pairs).toEqual([
      ["a", "x"],
      ["", "y"],
      ["b", ""],
    ]);
  });

  test("lose what earlier tools did to them", async () => {
    const { pairs } = await readTwo(
      "I don 't know the Union &apos; s &quot; plan &quot; .\n",
      "<b>R</b>&nbsp;&amp;<br/>B\n",
      { tokenized: false },
    );
    expect(pairs).toEqual([[`I do n't know the Union 's " plan " .`, "R & B"]]);
  });
});

describe("a zip archive", () => {
  test("from OPUS is read in place", async () => {
    const zip = zipOf({
      README: "Corpus, release\n",
      "Books.en-sv.en": "a\n",
      "Books.en-sv.sv": "b\n",
      "Books.en-sv.ids": "x\ty\n",
      "Books.en-sv.xml": '<?xml version="1.0"?><cesAlign/>',
    });
    expect(await readOne(zip)).toMatchObject({ pairs: [["a", "b"]], warnings: [] });
  });

  test.each([
    ["is cut off", zipOf({ "a.tsv": "a\tb\n" }).subarray(0, 40), /cannot be read/],
    ["is Excel's own file", zipOf({ "[Content_Types].xml": "<Types/>" }), /Save it as CSV/],
    ["names a path outside itself", zipOf({ "../a.tsv": "a\tb\n" }), /invalid relative path/],
    [
      "unpacks to far more than text does",
      zipOf({ "a.tsv": "\n".repeat(8_000_000) }),
      /times its size/,
    ],
  ])("that %s is refused", async (_, zip, message) => {
    await expect(readOne(zip)).rejects.toThrow(message);
  });
});

describe("faulty pairs", () => {
  const pairs = madeUpPairs(400);
  const source = column(pairs, 0);
  const numberAfter = (pattern: RegExp, text: string) => Number(pattern.exec(text)?.[1]);

  test("are not found in a sound bitext", async () => {
    expect(await readOne(tsv(pairs), { dropFaulty: true })).toMatchObject({ pairs, warnings: [] });
  });

  test("a missing line is refused, with its place", async () => {
    const { message } = await readTwo(source, column(pairs.toSpliced(137, 1), 1)).catch(
      (error) => error,
    );
    expect(message).toMatch(/400 and 399 lines.*the source side has 1 more/);
    expect(Math.abs(numberAfter(/near line (\d+)/, message) - 138)).toBeLessThanOrEqual(2);
  });

  test("sides that slip and come back are left out in between", async () => {
    const target = column(pairs.toSpliced(300, 1).toSpliced(100, 0, ["", "extra"]), 1);
    const found = await readTwo(source, target, { dropFaulty: true });
    expect(
      Math.abs(numberAfter(/slip .*\(line (\d+)/, found.warnings[0]) - 101),
    ).toBeLessThanOrEqual(2);
    expect(found.pairs.slice(103, 298).every(([, translation]) => translation === "")).toBe(true);
    expect(found.pairs.slice(0, 97)).toEqual(pairs.slice(0, 97));
    expect(found.pairs.slice(304)).toEqual(pairs.slice(304));
    expect((await readTwo(source, target)).pairs[200][1]).toBe(pairs[199][1]);
  });

  test("swapped sides are refused, and a swapped stretch is left out", async () => {
    await expect(readTwo(column(pairs, 1), source, { dropFaulty: true })).rejects.toThrow(
      /swapped/,
    );
    const mixed = pairs.map((pair, index) =>
      index >= 200 && index < 260 ? pair.toReversed() : pair,
    );
    const { skipped, warnings } = await readOne(tsv(mixed), { dropFaulty: true });
    expect(warnings[0]).toMatch(/swapped in 60 pairs \(line 201 to line 260\)/);
    expect(skipped).toEqual([
      { reason: "with their sides swapped", count: 60, places: ["line 201"] },
    ]);
  });

  test("copies are left out, but not names", async () => {
    const found = await readOne("Anna\tAnna\nIt was not done yet\tIt was not done yet\n", {
      dropFaulty: true,
    });
    expect(found.pairs).toEqual([
      ["Anna", "Anna"],
      ["It was not done yet", ""],
    ]);
    expect(found.warnings[0]).toMatch(/untranslated copy .* 1 pair \(line 2\)/);
  });

  test("unrelated files get a warning", async () => {
    const { warnings } = await readTwo(source, column(pairs.toReversed(), 1));
    expect(warnings).toEqual([expect.stringMatching(/may not be translations/)]);
  });
});

test("one side alone, an empty file and a wrong path are refused", async () => {
  await expect(read({ sourceText: fileOf("a\n") })).rejects.toThrow(/--target-text/);
  await expect(readOne("")).rejects.toThrow(/is empty/);
  await expect(read({ bitext: [join(folderOf({}), "news")] })).rejects.toThrow(
    /no such file.*news\.en and news\.sv/,
  );
});

describe("a bitext that is large enough for a second thread", () => {
  const pairs = madeUpPairs(70_000).map(([source, target], at) =>
    at % 1000 === 1 ? [source, source] : [`${source}, no. ${at}.`, `${target} (${at})!`],
  );
  const files = {
    "a.en": column(pairs, 0).replace("\n", "\n\n"),
    "a.sv": column(pairs, 1),
    "b.tsv": tsv(pairs.slice(0, 50).with(20, ["", "ensam"])),
  };
  const readOn = (threads: number, all: Files) =>
    readBitext({ bitext: [folderOf(all)], to: "sv", dropFaulty: true }, { threads });

  test("is read as on one thread", async () => {
    const [one, two] = [await readOn(1, files), await readOn(2, files)];
    expect(isDeepStrictEqual(two.bitext, one.bitext)).toBe(true);
    const sides = [two.bitext.source, two.bitext.target].map(segmentsOf);
    const at = (pair: number) => sides.map((side) => side[pair]);
    expect(at(69_001)).toEqual([pairs[69_001][0], ""]);
    expect(at(69_999)).toEqual([
      expect.stringMatching(/ 69999 \.$/),
      expect.stringMatching(/ \( 69999 \) !$/),
    ]);
    expect(at(70_020)).toEqual(["", "ensam"]);
  });

  test("is refused for a fault near its end", async () => {
    const damaged = { ...files, "a.sv": Buffer.from(`${files["a.sv"]}\0`) };
    await expect(readOn(2, damaged)).rejects.toThrow(/a\.sv.*not UTF-8/);
  });
});

import { Readable } from "node:stream";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseTable, type TableRow } from "./table.ts";

async function rowsOf(...pieces: string[]) {
  const rows: TableRow[] = [];
  for await (const batch of parseTable(Readable.from(pieces), "t.csv")) rows.push(...batch);
  return rows;
}
const cellsOf = async (text: string) => (await rowsOf(text)).map(({ cells }) => cells);

test("reads back whatever a spreadsheet writes", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;"\né'), minLength: 1 });
  const table = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      table,
      fc.constantFrom(",", ";", "\t"),
      fc.constantFrom("\n", "\r\n"),
      async (body, delimiter, lineEnd) => {
        const rows = [["en", "sv"], ...body];
        const write = (text: string) =>
          /[,;"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
        const text = rows.map((row) => row.map(write).join(delimiter) + lineEnd).join("");
        expect(await cellsOf(text)).toEqual(rows);
      },
    ),
    { seed: 1 },
  );
});

test("quotation marks in plain TSV are text, and never join rows", async () => {
  expect(await cellsOf('"Go," I said.\t"Gå."\n')).toEqual([['"Go," I said.', '"Gå."']]);
  expect(await cellsOf('"One\tEtt\ntwo"\ttvå\n')).toEqual([
    ['"One', "Ett"],
    ['two"', "två"],
  ]);
});

test("follows Excel's delimiter line and numbers rows by their first line", async () => {
  expect(await rowsOf('sep=;\r\n"a\r\nb";c,d\r\ne;f,g\r\n')).toEqual([
    { cells: ["a\r\nb", "c,d"], line: 2 },
    { cells: ["e", "f,g"], line: 4 },
  ]);
});

test("names the row whose quotation mark is left open", async () => {
  await expect(rowsOf('a,b\nc,d\ne,"f\ng,h\n')).rejects.toThrow(/^t\.csv:3: .*left open/);
});

test("keeps rows and lines across pieces, up to a cell without end", async () => {
  const start = `${"a".repeat(98)},b\n`.repeat(3000);
  expect((await rowsOf(start, '"c\n', 'd",e\nf', ",g")).slice(-2)).toEqual([
    { cells: ["c\nd", "e"], line: 3001 },
    { cells: ["f", "g"], line: 3003 },
  ]);
  const endless = Array(17).fill("x".repeat(1e6));
  await expect(rowsOf(start, 'c,d\n"', ...endless)).rejects.toThrow(/^t\.csv:3002: .*left open/);
});

test("a long TSV may have a lone quotation mark, or a quoted cell where its sample ends", async () => {
  const start = `${"a".repeat(98)}\tb\n`.repeat(3000);
  expect((await rowsOf(`"\tpunct\n${start}`))[0].cells).toEqual(['"', "punct"]);
  expect((await rowsOf(`${start}"c, `, 'd"\te\n')).at(-1).cells).toEqual(["c, d", "e"]);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { linesOf } from "../../test/bitext.ts";
import { CONTENT, FUNCTION, LEADER, PUNCTUATION } from "../aligner/roles.ts";
import { LinksBuilder } from "../links.ts";
import { completeLinks } from "./complete.ts";
import { LinkGrid } from "./grid.ts";
import { SYMMETRISATIONS, symmetrise } from "./symmetrise.ts";

const SIZE = 6;
const cellsOf = (line: string) => line.split(" ").map((link) => link.split("-").map(Number));

function linksOf(cells: number[][]) {
  const builder = new LinksBuilder();
  for (const [source, target] of cells) builder.add(source, target);
  builder.endPair();
  return builder.finish();
}

/** The heuristics as they are usually stated, over every cell. */
function overAllCells(forward: number[][], reverse: number[][], method: string) {
  const all = Array.from({ length: SIZE * SIZE }, (_, at) => [Math.floor(at / SIZE), at % SIZE]);
  const within = (cells: number[][]) => (cell: number[]) =>
    cells.some((each) => `${each}` === `${cell}`);
  const union = all.filter(within([...forward, ...reverse]));
  if (method === "union") return union;
  const joined = all.filter(within(forward)).filter(within(reverse));
  const free = ([i, j]: number[]) =>
    Number(joined.every(([a]) => a !== i)) + Number(joined.every(([, b]) => b !== j));
  const touches = ([i, j]: number[]) =>
    joined.some(([a, b]) => Math.abs(a - i) < 2 && Math.abs(b - j) < 2);
  for (let round = 0; method !== "intersect" && round < all.length; round++) {
    for (const cell of union) if (free(cell) > 0 && touches(cell)) joined.push(cell);
  }
  for (const cells of method.includes("final") ? [forward, reverse] : []) {
    for (const cell of all.filter(within(cells))) {
      if (free(cell) > Number(method.endsWith("and"))) joined.push(cell);
    }
  }
  return all.filter(within(joined));
}

test.each(SYMMETRISATIONS)("%s agrees with its definition", (method) => {
  const cells = fc.array(fc.tuple(fc.nat(SIZE - 1), fc.nat(SIZE - 1)), { maxLength: 12 });
  const property = fc.property(cells, cells, cells, (shared, one, other) => {
    const [forward, reverse] = [one, other].map((own) => [...shared.slice(0, 2), ...own]);
    expect(linesOf(symmetrise(linksOf(forward), linksOf(reverse), method))).toEqual(
      linesOf(linksOf(overAllCells(forward, reverse, method))),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

const ROLES = { c: CONTENT, f: FUNCTION, l: LEADER, ".": PUNCTUATION };

test.each([
  ["a gap between content words is filled", "ccc", "ccc", "0-0 2-2", "0-0 1-1 2-2"],
  ["a swapped gap is filled", ".cc", ".cc", "1-2", "1-2 2-1"],
  ["a function word needs links on both sides", "cf", "cf", "0-0", "0-0"],
  ["punctuation is not linked to a word", "c.c", "ccc", "0-0 2-2", "0-0 2-2"],
  ["an article joins its noun's link", "cc", "clc", "0-0 1-2", "0-0 1-1 1-2"],
  ["a leader does not join another leader", "llc", "lc", "1-0 2-1", "1-0 2-1"],
])("%s", (_, source, target, before, after) => {
  const grid = new LinkGrid();
  grid.clear(source.length, target.length);
  for (const [i, j] of cellsOf(before)) grid.add(i, j, 1);
  const rolesOf = (words: string) => Uint8Array.from(words, (role) => ROLES[role]);
  completeLinks(grid, { source: rolesOf(source), target: rolesOf(target) });
  const links = new LinksBuilder();
  grid.writeTo(links);
  expect(linesOf(links.finish())).toEqual([after]);
});

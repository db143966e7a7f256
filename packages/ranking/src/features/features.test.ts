import * as fc from "fast-check";
import { expect, test } from "vitest";
import { inventedSearches } from "../../test/searches.ts";
import { FeatureExtractor } from "./extractor.ts";
import { feedbackScores } from "./feedback.ts";
import { urlRatios } from "./url-ratio.ts";
import { CosineTable } from "./vectors.ts";

function commonLength(first: string, second: string) {
  let row = new Array(second.length + 1).fill(0);
  for (const letter of first) {
    const next = [0];
    for (let at = 0; at < second.length; at++) {
      next.push(letter === second[at] ? row[at] + 1 : Math.max(next[at], row[at + 1]));
    }
    row = next;
  }
  return row[second.length];
}

test("the ratio of two addresses is that of dynamic programming", () => {
  const url = fc.string({ unit: fc.constantFrom(..."ab/."), maxLength: 150, size: "max" });
  const urls = fc.array(url, { maxLength: 2 });
  const property = fc.property(urls, urls, (rows, columns) => {
    const expected = rows.flatMap((a) =>
      columns.map((b) => commonLength(a, b) / Math.max(a.length, b.length, 1)),
    );
    expect(urlRatios(rows, columns)).toEqual(Float32Array.from(expected));
  });
  fc.assert(property, { seed: 1 });
});

test("the table holds the dot product of every two vectors, call after call", () => {
  const table = new CosineTable();
  const lists = fc.array(fc.array(fc.nat(3), { maxLength: 9 }), { maxLength: 4 });
  const sparse = (dense: number[]) => ({
    dimensions: Int32Array.from(dense.keys()).filter((at) => dense[at] > 0),
    values: Float32Array.from(dense).filter(Boolean),
  });
  const property = fc.property(lists, lists, (rows, columns) => {
    const expected = rows.flatMap((a) =>
      columns.map((b) => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0)),
    );
    expect([...table.compute(rows.map(sparse), columns.map(sparse))]).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test("the walk reaches along a chain from the best result, and not another cluster", () => {
  const cosines = new Float32Array(25);
  for (const [a, b] of ["01", "12", "34"].map((link) => [...link].map(Number))) {
    cosines[5 * a + b] = cosines[5 * b + a] = 0.5;
  }
  const scores = feedbackScores(Float64Array.of(1, 0, 0, 0.2, 0.2), cosines);
  const [neighbours, walk] = [scores.get("neighbours"), scores.get("walk")];
  expect(neighbours[2]).toBeLessThan(neighbours[3]);
  expect(walk[2]).toBeGreaterThan(walk[3]);
});

test("with nothing alike across, opinions hold nothing that the monolingual ranker lacks", () => {
  const extractor = new FeatureExtractor(inventedSearches().searches, { dictionary: [] }, 10);
  const { monolingual, bilingual } = extractor.extract("q4");
  const opinions = [...bilingual.own].filter(([name]) => name.startsWith("dictionary."));
  expect(opinions.length).toBeGreaterThan(1);
  for (const [name, values] of opinions) {
    expect(values, name).toEqual(monolingual.own.get(name.split(".")[1]) ?? new Float64Array(3));
  }
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { searchAll } from "./bm25.ts";
import { buildCollection } from "./collection.ts";
import { analyseLinks } from "./link-analysis.ts";
import { keysOf, urlKey } from "./words.ts";

test("the search gives the best documents by the BM25 formula", () => {
  const words = fc.array(fc.constantFrom(..."abcdef"), { minLength: 1, maxLength: 8 });
  const property = fc.property(
    fc.array(words, { minLength: 1, maxLength: 30, size: "max" }),
    words,
    (texts, query) => {
      const meanLength = texts.flat().length / texts.length;
      const scoreOf = (text: string[]) =>
        [...new Set(query)].reduce((sum, word) => {
          const holders = texts.filter((each) => each.includes(word)).length;
          const count = text.filter((each) => each === word).length;
          const idf = Math.log(1 + (texts.length - holders + 0.5) / (holders + 0.5));
          return (
            sum + (idf * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * text.length) / meanLength))
          );
        }, 0);
      const collection = buildCollection(
        texts.map((text, at) => ({ id: `${at}`, text: text.join(" ") })),
        "en",
      );
      const results = searchAll(collection, new Map([["q", query.join(" ")]]), 3).get("q");
      const expected = texts
        .map(scoreOf)
        .filter(Boolean)
        .sort((a, b) => b - a)
        .slice(0, 3)
        .map((score) => expect.closeTo(score));
      expect(results.map(({ score }) => score)).toEqual(expected);
      expect(results.map(({ id }) => scoreOf(texts[id]))).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("PageRank and HITS solve their equations on a small graph", () => {
  const { pageRank, authority, hub } = analyseLinks(
    { from: Int32Array.of(0, 0, 1), to: Int32Array.of(1, 2, 2) },
    3,
  );
  const rest = (0.15 + 0.85 * pageRank[2]) / 3;
  const close = (values: number[]) => values.map((value) => expect.closeTo(value, 6));
  expect([...pageRank]).toEqual(
    close([rest, rest + 0.425 * pageRank[0], rest + 0.425 * pageRank[0] + 0.85 * pageRank[1]]),
  );
  const golden = (Math.sqrt(5) - 1) / 2;
  expect([...authority, ...hub]).toEqual(close([0, 1 - golden, golden, golden, 1 - golden, 0]));
});

test("words are found in any script and spelling", () => {
  expect(keysOf("Cafe\u0301-Sil\u00adben, NFL的历史!", "de")).toEqual([
    "café",
    "silben",
    "nfl",
    "的",
    "历史",
  ]);
});

test("a page's address is the same however a log writes it", () => {
  expect(["HTTPS://www.Example.org/A/#top", "example.org/A"].map(urlKey)).toEqual([
    "example.org/A",
    "example.org/A",
  ]);
});

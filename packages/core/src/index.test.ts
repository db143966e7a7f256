import { expect, test } from "vitest";
import * as exported from "./index.ts";

test("the public exports", () => {
  expect(Object.keys(exported).sort()).toMatchInlineSnapshot(`
    [
      "FormIndex",
      "IntList",
      "Interner",
      "PairIndex",
      "Random",
      "TreegraftError",
      "UD_TAGS",
      "UNIVERSAL_TAGS",
      "UsageError",
      "argmax",
      "cleanSpelling",
      "combine",
      "countWhere",
      "decodeContainer",
      "dictionaryKey",
      "encodeContainer",
      "hashHigh",
      "hashLow",
      "hashString",
      "indices",
      "isUdTag",
      "lowerCase",
      "mix",
      "numberKeys",
      "quote",
      "runStage",
      "shardRanges",
      "toUniversalTag",
      "unknownChoice",
      "wordKey",
    ]
  `);
});

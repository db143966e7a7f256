import { expect, test } from "vitest";
import * as exported from "./index.ts";

test("the public exports", () => {
  expect(Object.keys(exported).sort()).toMatchInlineSnapshot(`
    [
      "Model",
      "TreegraftError",
      "decodeModel",
      "emptyPredictions",
      "encodeModel",
      "formatConllu",
      "loadModel",
      "modelSchema",
      "parseConllu",
      "predictSentences",
      "predictedCorpus",
    ]
  `);
});

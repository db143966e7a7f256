import { expect, test } from "vitest";
import * as exported from "./index.ts";

test("the public exports", () => {
  expect(Object.keys(exported).sort()).toMatchInlineSnapshot(`
    [
      "AdaGrad",
      "Lemmatiser",
      "SEQUENCE_SPACE",
      "TAGGER_TEMPLATES",
      "Tagger",
      "WEAK_ENTITY_TEMPLATES",
      "WORD_ATOMS",
      "WORD_TEMPLATES",
      "averageCrfs",
      "bestPaths",
      "buildWordTable",
      "casingTable",
      "chainScorer",
      "checkHmmTemplates",
      "clusterWords",
      "compileTemplates",
      "lemmatiserSchema",
      "lookUpWord",
      "nameTable",
      "pathScore",
      "taggerSchema",
      "trainCrf",
      "trainHmm",
      "trainLemmatiser",
      "trainRecogniser",
      "wordAtoms",
      "wordKnowledgeSchema",
      "wordTableSchema",
      "writeWordAtoms",
    ]
  `);
});

import { buildCorpus, createSentence, createWord } from "@treegraft/corpus";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildWordTable } from "../features/word-table.ts";
import { applyEdit, findEdit, parseEdit } from "./edit.ts";
import { Lemmatiser } from "./lemmatiser.ts";
import { trainLemmatiser } from "./train.ts";

const TAGS = ["NOUN", "VERB", "AUX", "PROPN", "ADP"];

/** Rows and words are written as `form/lemma/TAG`. */
function learn({ listed = "", treebank = "", text = "", known = "", language = "sv" }) {
  const split = (items: string) => (items.match(/\S+/g) ?? []).map((item) => item.split("/"));
  const rows = split(listed);
  const words = split(`${treebank} ${text}`).map(([form, lemma = null, upos = null]) =>
    createWord(form, { lemma, upos }),
  );
  const knowledge = {
    language,
    tables: { dictionary: buildWordTable(split(known).map(([word]) => [word, "NOUN"])) },
  };
  const data = trainLemmatiser({
    knowledge,
    corpora: [buildCorpus([createSentence(words)])],
    listed: {
      forms: rows.map((row) => row[0]),
      lemmas: rows.map((row) => row[1]),
      tags: rows.map((row) => row[2]),
    },
    tags: TAGS,
  });
  return data && new Lemmatiser(data, knowledge);
}

const NOUNS = "bilar/bil/NOUN hundar/hund/NOUN stolar/stol/NOUN bil/bil/NOUN böcker/bok/NOUN";
const VERBS = "bilar/bila/VERB talar/tala/VERB målar/måla/VERB";

describe("edits", () => {
  it("turn any form into its lemma", () => {
    const word = fc.string({ unit: fc.constantFrom(..."abcä𐐷"), minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(word, word, (form, lemma) => {
        expect(applyEdit(parseEdit(findEdit(form, lemma)), form)).toBe(lemma);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("carry a change at both ends over to another word", () => {
    expect(applyEdit(parseEdit(findEdit("gemacht", "machen")), "gelacht")).toBe("lachen");
    expect(applyEdit(parseEdit(findEdit("gemacht", "machen")), "lacht")).toBeUndefined();
  });
});

describe("the lemmatiser", () => {
  const swedish = learn({ treebank: `${NOUNS} ${VERBS}`, listed: "är/vara/VERB", text: "barnbok" });

  it.each([
    ["bilar", "NOUN", "bil"],
    ["bilar", "VERB", "bila"],
    ["Böcker", "NOUN", "bok"],
    ["är", "AUX", "vara"],
    ["båtar", "NOUN", "båt"],
    ["hoppar", "VERB", "hoppa"],
    ["barnböcker", "NOUN", "barnbok"],
    ["Under", "ADP", "under"],
    ["Gunnar", "PROPN", "Gunnar"],
    ["EU", "NOUN", "EU"],
    ["Bilar", "no such tag", "Bilar"],
    ["maʼna", "NOUN", "maʼna"],
  ])("gives %s as %s the lemma %s", (form, tag, lemma) => {
    expect(swedish?.lemmaOf(form, tag)).toBe(lemma);
  });

  it("prefers a lemma that the text or the dictionary has", () => {
    const treebank = `${NOUNS} pojkar/pojke/NOUN backar/backe/NOUN`;
    expect(learn({ treebank })?.lemmaOf("gossar", "NOUN")).toBe("goss");
    expect(learn({ treebank, text: "gosse" })?.lemmaOf("gossar", "NOUN")).toBe("gosse");
    expect(learn({ treebank, known: "gosse" })?.lemmaOf("gossar", "NOUN")).toBe("gosse");
  });

  it("settles a form with two lemmas by the text, and by a treebank before that", () => {
    const listed = "banor/bana/NOUN banan/banan/NOUN banan/bana/NOUN";
    expect(learn({ listed })?.lemmaOf("banan", "NOUN")).toBe("banan");
    expect(learn({ listed, text: "banor" })?.lemmaOf("banan", "NOUN")).toBe("bana");
    const treebank = "banan/banan/NOUN";
    expect(learn({ listed, text: "banor", treebank })?.lemmaOf("banan", "NOUN")).toBe("banan");
  });

  it("keeps the capitals of a tag whose lemmas have them", () => {
    const german = learn({ treebank: "Frauen/Frau/NOUN Türen/Tür/NOUN", language: "de" });
    expect(german?.lemmaOf("Uhren", "NOUN")).toBe("Uhr");
  });

  it("is not made if no word has a lemma other than itself", () => {
    expect(learn({ listed: "bil/bil/NOUN", text: "bilar" })).toBeUndefined();
  });

  it("gives every listed form its lemma", () => {
    const word = fc.string({ unit: fc.constantFrom(..."aAbc"), minLength: 1, maxLength: 5 });
    const rows = fc.uniqueArray(fc.tuple(word, word), { selector: ([form]) => form });
    fc.assert(
      fc.property(rows, (pairs) => {
        const listed = pairs.map(([form, lemma]) => `${form}/${lemma}/NOUN`).join(" ");
        const lemmatiser = learn({ listed: `${listed} xs/x/NOUN` });
        for (const [form, lemma] of pairs) expect(lemmatiser?.lemmaOf(form, "NOUN")).toBe(lemma);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

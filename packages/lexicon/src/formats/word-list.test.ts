import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rowsOf, scratch, summary } from "../../test/helpers.ts";
import { formatCells, tagMapper } from "../index.ts";

const tagsOf = tagMapper();

/** Each word with its UD tags. */
async function tagged(text: string, language = "sv") {
  const tags: Record<string, string> = {};
  for (const { form, pos } of await rowsOf(scratch(text), language)) {
    tags[form] = `${tags[form] ?? ""} ${tagsOf(pos ?? "")?.join(" ") ?? "?"}`.trim();
  }
  return tags;
}

describe("a word list", () => {
  it.each([
    ["tabs", "hund\tNOUN\nro\tNOUN\nro\tVERB\nröd\tADJ\n"],
    ["commas and a quoted cell", 'hund,noun\nro,"noun, verb"\nröd,adj\n'],
    ["semicolons and a header", "Word;Part of speech\nhund;n.\nro;n/vt\nröd;Adj.\n"],
    ["a tag in each cell", "hund,N,\nro,N,V\nröd,ADJ,\n"],
    ["spaces", "hund NOUN\nro NOUN VERB\nröd ADJ\n"],
    ["the tags first", "pos,word\nnoun,hund\nnoun|verb,ro\nadjective,röd\n"],
    [
      "a title, numbers and blank rows",
      "My words,,\n,,\nNo.,Headword,POS\n1,hund,n\n,,\n2,ro,n or v\n3, röd ,adj\n",
    ],
    ["qualified names", "hund\tnoun (c)\nro\tn; v. intr.\nröd\tAdjective\n"],
    ["full-width letters", "hund\tｎ\nro\tｎ/ｖ\nröd\tＡＤＪ\n"],
    ["comments", "# my list\nhund\tn\nro\tn v\t# both\nröd\ta\n"],
    [
      "notes",
      "hund\tNOUN\t12 times; lexicon: VERB; links: NOUN 90%\nro\tNOUN,VERB\tcheck\nröd\tADJ\t\n",
    ],
    [
      "notes under a header",
      "word\ttags\tnote\nhund\tNOUN\tverb\nro\tNOUN,VERB\tadj\nröd\tADJ\tnoun\n",
    ],
  ])("may have %s", async (_, text) => {
    expect(await tagged(text)).toEqual({ hund: "NOUN", ro: "NOUN VERB", röd: "ADJ" });
  });

  it.each([
    "hund\tdog\nro\tto row\nord\tword\nen\ta\n",
    "Swedish,English\nhund,dog\nro,to row\nord,word\nen,a\n",
  ])("may have glosses and no tags (%#)", async (text) => {
    const rows = await summary(scratch(text), "sv", "form pos gloss");
    expect(rows).toEqual(["hund//dog", "ro//to row", "ord//word", "en//a"]);
  });

  it("may have lemmas and glosses with no header", async () => {
    const file = scratch("hundar\tn\thund\tdogs\nrodde\tv\tro\trowed\n");
    const rows = await summary(file, "sv", "form pos lemma gloss");
    expect(rows).toEqual(["hundar/n/hund/dogs", "rodde/v/ro/rowed"]);
  });

  it.each([
    ["lemmas after a prefix", "watoto\tn\tmtoto\nvitabu\tn\tkitabu\n", "mtoto// kitabu//"],
    ["lemmas and no tags", "hundar\thund\nrodde\tro\n", "hund// ro//"],
    ["frequencies", "hund\tn\t1.5e-05\nro\tv\t-3.2\nröd\ta\tNA\n", "//"],
    ["features", "hund\tn\tNumber=Sing\n", "/Number=Sing/"],
    ["genders", "hund\tnoun\tm\nkatt\tnoun\tf\n".repeat(20), "//"],
  ])("with no header does not take %s for glosses", async (_, text, expected) => {
    expect((await summary(scratch(text), "sv", "lemma features gloss")).join(" ")).toBe(expected);
  });

  it("asks for a header where a column could hold lemmas or glosses", async () => {
    const text = "hand\tn\thand\nbok\tn\tbook\nhund\tn\tdog\n";
    await expect(rowsOf(scratch(text))).rejects.toThrow(/:1: Column 3 .*header/);
    expect(await summary(scratch(`form\tpos\tgloss\n${text}`), "sv", "gloss")).toHaveLength(3);
  });

  it("keeps a first row that looks like a header, and odd words", async () => {
    const rows = await summary(
      scratch('word\tnoun\n#\tsym\n"\tpunct\n__proto__\tx\n_\tsym\n'),
      "en",
    );
    expect(rows).toEqual(["word/noun", "#/sym", '"/punct', "__proto__/x", "_/sym"]);
  });

  it("gives a noun that is listed with its article", async () => {
    const tags = await tagged("das Hallo\tnoun\ndas heißt\tadv\n", "de");
    expect(tags).toEqual({ "das Hallo": "NOUN", Hallo: "NOUN", "das heißt": "ADV" });
  });

  it("reads back whatever `formatCells` writes", async () => {
    const unit = fc.constantFrom(..."aö=+-@'\"#,; ");
    const word = fc
      .string({ unit, minLength: 1, maxLength: 5 })
      .filter((text) => text === text.trim());
    const property = fc.asyncProperty(
      fc.array(fc.tuple(word, word), { minLength: 1 }),
      async (pairs) => {
        const lines = pairs.map(([form, gloss]) => formatCells([form, "noun", gloss]));
        expect(lines.join("")).not.toMatch(/(?:^|\t)[=+@-][^\t\n]/m);
        const rows = await rowsOf(scratch(`form\tpos\tgloss\n${lines.join("")}`));
        expect(rows.map(({ form, gloss }) => [form, gloss])).toEqual(pairs);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

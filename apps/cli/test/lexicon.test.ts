import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { loadDictionary } from "../src/recipes/dictionary.ts";
import { CLI, scratchFolder, succeed, treegraft } from "./helpers.ts";

const scratch = scratchFolder();
const LIST =
  "word;tags;gloss\nhund;n;dog, hound (animal)\nro;n, vt;row\n-ing;suffix;\nhej;greeting;\n";

/** Words are written as `form/lemma/TAG`. */
function conllu(...sentences: string[]) {
  const lines = (sentence: string) =>
    sentence
      .split(" ")
      .map((word, index) => `${index + 1}\t${word.replaceAll("/", "\t")}${"\t_".repeat(6)}\n`);
  return sentences.map((sentence) => `${lines(sentence).join("")}\n`).join("");
}

const lookUp = (file: string, ...words: string[]) =>
  JSON.parse(succeed(["lexicon", "lookup", file, ...words, "--json"]));

describe("treegraft lexicon", () => {
  const file = scratch("sv.sqlite");
  const list = scratch("list.csv", LIST);
  const treebank = scratch("sv.conllu", conllu("Hundar/hund/NOUN ror/ro/VERB ././PUNCT"));
  let imported: ReturnType<typeof treegraft>;
  beforeAll(() => {
    imported = treegraft(["lexicon", "import", list, treebank, "--lang", "Swedish", "-o", file]);
  });

  it("imports, and reports the names that it does not know", () => {
    expect(imported.stdout).toContain("sv.conllu (CoNLL-U): 3 rows");
    expect(imported.stderr).toContain('"greeting" (1)');
  });

  it("looks up words as they are typed", () => {
    const answer = lookUp(file, "Ro", "ror", "okänd", "__proto__");
    expect(Object.entries(answer)).toEqual([
      ["Ro", ["NOUN", "VERB"]],
      ["ror", ["VERB"]],
      ["okänd", []],
      ["__proto__", []],
    ]);
  });

  it("looks up standard input, through a table of one's own", () => {
    const table = scratch("tags.tsv", "greeting\tINTJ\nn\tN\n");
    const output = succeed(["lexicon", "lookup", file, "--tag-table", table], {
      input: "hej\nro\n",
    });
    expect(output).toBe("hej\tINTJ\nro\tN\n");
  });

  it("measures itself against a treebank", () => {
    const gold = scratch("gold.conllu", conllu("katt/_/NOUN hund/_/NOUN ,/_/PUNCT ro/_/ADJ"));
    const { corpus } = JSON.parse(
      succeed(["lexicon", "stats", file, "--treebank", gold, "--json"]),
    );
    expect(corpus).toMatchObject({
      tokens: 3,
      goldAllowed: 0.5,
      misses: [{ form: "ro", gold: "ADJ" }],
    });
  });

  it("exports what `transfer` reads as the same dictionary as the sources and the file", async () => {
    const exported = scratch("export.tsv");
    succeed(["lexicon", "export", file, "-o", exported]);
    expect(readFileSync(exported, "utf8")).toContain("'-ing\tsuffix");
    for (const paths of [[exported], [file], [list, treebank]]) {
      const { tags, glosses, lemmas } = await loadDictionary({ paths, language: "sv" });
      expect(Object.fromEntries(tags)).toEqual({
        ".": ["PUNCT"],
        Hundar: ["NOUN"],
        hund: ["NOUN"],
        ro: ["NOUN", "VERB"],
        ror: ["VERB"],
      });
      expect(glosses.get("hund")).toEqual(["dog", "hound"]);
      expect(lemmas.lemmas[lemmas.forms.indexOf("ror")]).toBe("ro");
    }
  });

  it("says how a list was read when it is used without an import", async () => {
    const messages: unknown[] = [];
    const paths = [scratch("bare.tsv", "hund\tnoun\n")];
    await loadDictionary(
      { paths, language: "sv" },
      { onProgress: ({ message }) => messages.push(message) },
    );
    expect(messages).toContain(`${paths[0]} (word list with the columns form, pos): 1 rows`);
  });

  it("refuses to write over its input", () => {
    expect(treegraft(["lexicon", "import", list, "--lang", "sv", "-o", list]).status).toBe(2);
    expect(readFileSync(list, "utf8")).toBe(LIST);
  });

  it("is readable during an import, and as it was after that is killed", async () => {
    const call = ["lexicon", "import", "-", "--source", "list.csv", "--lang", "sv", "-o", file];
    const child = spawn(process.execPath, [CLI, ...call], { stdio: ["pipe", "ignore", "ignore"] });
    const rows = Array.from({ length: 150_000 }, (_, index) => `nytt${index}\tverb\n`).join("");
    // The pipe holds little, so most rows have been stored when it has taken them all.
    await new Promise((resolve) => child.stdin.write(rows, resolve));
    const before = { hund: ["NOUN"], nytt0: [] };
    expect(lookUp(file, "hund", "nytt0")).toEqual(before);
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(lookUp(file, "hund", "nytt0")).toEqual(before);
  });
});

describe("lemmas", () => {
  const sentences = [
    "hundar/hund/NOUN talar/tala/VERB",
    "bilar/bil/NOUN målar/måla/VERB",
    "båtar/båt/NOUN ropar/ropa/VERB",
  ];
  const lemmasOf = (model: string, input: string, ...flags: string[]) =>
    Array.from(
      succeed(["annotate", "-m", model, ...flags], { input }).matchAll(/^\d+\t.*?\t(.*?)\t/gm),
      (match) => match[1],
    );
  const train = (name: string, text: string, ...flags: string[]) => {
    succeed([
      "train",
      scratch(`${name}.conllu`, text),
      "--threads",
      "1",
      "-o",
      scratch(name),
      ...flags,
    ]);
    return scratch(name);
  };

  it("are learnt from a treebank, and given ones are kept on request", () => {
    const model = train("treebank", conllu(...sentences));
    const input = conllu("Hästar/mine/NOUN hoppar/_/VERB");
    expect(lemmasOf(model, input, "--keep", "upos")).toEqual(["häst", "hoppa"]);
    expect(lemmasOf(model, input, "--keep", "all")).toEqual(["mine", "hoppa"]);
  });

  it("are learnt from a lexicon, and chosen by the tag", () => {
    const unimorph = scratch("unimorph.tsv", "bil\tbilar\tN;PL\nbila\tbilar\tV;PRS\n");
    const text = conllu(...sentences.map((sentence) => sentence.replace(/\/\S+\//g, "/_/")));
    const model = train("lexicon", text, "--lexicon", unimorph, "--lang", "sv");
    expect(lemmasOf(model, conllu("bilar/_/NOUN bilar/_/VERB"), "--keep", "upos")).toEqual([
      "bil",
      "bila",
    ]);
  });
});

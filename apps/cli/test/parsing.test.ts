import { readFileSync } from "node:fs";
import { parseConllu } from "@treegraft/corpus";
import { decodeModel } from "@treegraft/runtime";
import { beforeAll, expect, test } from "vitest";
import { fixture, scratchFolder, succeed, treegraft } from "./helpers.ts";

const file = scratchFolder();
const MODEL = file("en.graft");
const QUICK = ["--effort", "low", "--threads", "1"];
const annotate = (input, ...flags) =>
  parseConllu(succeed(["annotate", "-m", MODEL, ...flags], { input }));
const arcsOf = ({ words }) => words.map(({ head, deprel }) => `${head}/${deprel}`).join(" ");
const conllu = (rows) => `${rows.map((row) => row.replaceAll(" ", "\t")).join("\n")}\n\n`;

beforeAll(() => {
  succeed(["train", fixture("en.conllu"), "--beam", "4", ...QUICK, "-o", MODEL]);
});

test("--keep all fills in a tree around the given heads and relations", () => {
  const input = conllu([
    "1 The _ _ _ _ 4 dep:odd _ _",
    "2 dog _ _ _ _ _ root _ _",
    "3 eats _ _ _ _ _ _ _ _",
    "4 fish _ _ _ _ _ vocative _ _",
  ]);
  expect(arcsOf(annotate(input, "--keep", "all")[0])).toMatch(
    /^4\/dep:odd 0\/root [124]\/\w+ [23]\/vocative$/,
  );
  expect(arcsOf(annotate(input)[0])).toBe("2/det 3/nsubj 0/root 3/obj");
});

test("--k-best writes different trees, ranked by their scores", () => {
  const trees = annotate("The dog sees a cat in the park.", "--k-best", "3");
  expect(new Set(trees.map(arcsOf)).size).toBe(3);
  expect(trees.map(({ comments }) => comments.at(-2))).toEqual(
    [1, 2, 3].map((rank) => `# rank = ${rank}`),
  );
  expect(trees.map(({ comments }) => comments[0])).toEqual(
    [1, 2, 3].map((rank) => `# sent_id = 1-${rank}`),
  );
  expect(trees[0].comments.at(-1)).toBe("# score = 0.00");
  expect(trees[2].comments.at(-1)).toMatch(/^# score = -\d/);
});

test("a beam parser has a say in the tags, and a greedy one has none", () => {
  succeed(["train", fixture("en.conllu"), ...QUICK, "-o", file("greedy.graft")]);
  const [beam, greedy] = [MODEL, file("greedy.graft")].map((name) =>
    decodeModel(readFileSync(name)),
  );
  expect(beam.retagging.trials).toBeGreaterThan(0);
  expect(greedy.retagging).toBeUndefined();
});

test.each([
  [["--parser", "graph", "--beam", "4"], "has no beam"],
  [["--tagger", "hmm", "--tagger-features", "default"], "An HMM cannot use"],
  [["--task", "ner", "--text", "-"], "reads this twice"],
])("train %j is refused before the work starts", (flags, message) => {
  const { status, stderr } = treegraft(["train", fixture("en.conllu"), ...flags, "-o", file("x")]);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^error: .*${message}`));
});

test("--given-tags trains a parser that reads its input's tags", () => {
  const model = file("parser.graft");
  succeed(["train", fixture("en.conllu"), "--given-tags", ...QUICK, "-o", model]);
  const input = conllu(
    ["DET", "NOUN", "VERB"].map((tag, at) => `${at + 1} zz _ ${tag} _ _ _ _ _ _`),
  );
  const [sentence] = parseConllu(succeed(["annotate", "-m", model], { input }));
  expect(sentence.words.map(({ upos, head }) => `${upos}/${head}`)).toEqual([
    "DET/2",
    "NOUN/3",
    "VERB/0",
  ]);
});

test("lacroix2016 reports its filters, and corrected trees overrule projected ones", () => {
  // No source tree has this relation.
  const gold = file(
    "gold.conllu",
    readFileSync(fixture("sv-test.conllu"), "utf8").replaceAll("\tnsubj\t", "\tnsubj:agent\t"),
  );
  const model = file("sv.graft");
  const { stderr, status } = treegraft([
    ...["transfer", "--to", "sv", "--bitext", fixture("en-sv"), "--source-model", MODEL],
    ...["--recipe", "lacroix2016", "--gold", gold, ...QUICK, "-o", model],
  ]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/tags filter removes [1-9].*\n.*coverage filter .*\n.*crossing filter /);
  expect(succeed(["annotate", "-m", model], { input: "Hunden sover." })).toMatch(
    /Hunden\t.*\t2\tnsubj:agent\t/,
  );
});

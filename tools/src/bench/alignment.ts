// Aligning both ways and symmetrising, beside fast_align and eflomal; and `transfer` beside that.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readLinks } from "@treegraft/align";
import { Interner } from "@treegraft/core";
import type { BitextSide } from "@treegraft/corpus";
import { readBitext } from "@treegraft/corpus/node";
import { dataPath, readSuite } from "../data.ts";
import { type GoldLinks, goldLinks, scoreAgainst } from "../gold-links.ts";
import { type BitextSample, bitextSample, transferStep, writeLines } from "./bitexts.ts";
import { isOnPath, type Step, treegraft, workPath } from "./measure.ts";
import { type Call, count, type Part } from "./part.ts";
import { type Entrant, race } from "./race.ts";
import { scoreFiles } from "./treebanks.ts";

/** Speed is compared on this language. The others are there for their AER beside eflomal's. */
const TIMED_LANGUAGE = "es";

type Pair = [source: string, target: string];

/** Tokenised, lower-cased pairs, the first of which have gold links. */
interface Task {
  name: string;
  pairs: Pair[];
  file: string;
  gold: GoldLinks;
}

export async function prepare({ language, prefix, pairs: length }: BitextSample): Promise<Task> {
  const { bitext } = await readBitext({ bitext: [prefix], from: "en", to: language });
  const segment = ({ forms, words, segments }: BitextSide, pair: number): string =>
    Array.from(words.subarray(segments[pair], segments[pair + 1]), (id) => forms[id]).join(" ");
  const rest = Array.from(
    { length },
    (_, pair): Pair => [segment(bitext.source, pair), segment(bitext.target, pair)],
  ).filter((sides) => sides.every((side) => side !== "" && !side.includes("|||")));
  const gold = goldLinks(language, "test");
  const pairs = [...gold.pairs, ...rest].map(
    (pair) => pair.map((side) => side.toLowerCase()) as Pair,
  );
  const name = basename(prefix);
  const lines = pairs.map((pair) => pair.join(" ||| "));
  return { name, pairs, gold, file: writeLines(`${name}.txt`, lines) };
}

function aligner(name: string, task: Task, steps: (links: string) => Step[]): Entrant {
  const links = workPath(`${task.name}.${name}`);
  const score = async (): Promise<string> => {
    const { gold } = task;
    const found = readFileSync(links, "utf8").split("\n", gold.links.length);
    const { aer } = await scoreAgainst(
      gold,
      await readLinks(writeLines("found.links", found), { base: 0 }),
    );
    return `AER ${aer.toFixed(1)}`;
  };
  return { name, steps: steps(links), score };
}

export function alignStep({ file }: Task, threads: number): Step {
  return treegraft("align", "--bitext", file, "--tokenized", "--threads", threads);
}

function symmetrise(links: string): Step {
  const directions = ["-i", `${links}.forward`, "-j", `${links}.reverse`];
  return { command: ["atools", ...directions, "-c", "grow-diag-final-and"], stdout: links };
}

function fastAlign(task: Task): Entrant {
  const command = ["fast_align", "-i", task.file, "-d", "-o", "-v"];
  const entrant = aligner("fast_align", task, (links) => [
    { command, stdout: `${links}.forward` },
    { command: [...command, "-r"], stdout: `${links}.reverse` },
    symmetrise(links),
  ]);
  return { ...entrant, isAbsent: !["fast_align", "atools"].every(isOnPath) };
}

/** The C program, with the defaults and the numbered words that its Python wrapper gives it. */
function eflomal(task: Task): Entrant {
  const [source, target] = [0, 1].map((side) => {
    const words = new Interner();
    const lines = task.pairs.map((pair) => {
      const ids = pair[side].split(" ").map((word) => words.intern(word));
      return ids.length < 1024 ? `${ids.length} ${ids.join(" ")}` : "0";
    });
    return writeLines(`eflomal.${side}`, [`${lines.length} ${words.names.length}`, ...lines]);
  });
  const passes = Math.max(2, Math.round(5000 / Math.sqrt(task.pairs.length)));
  const early = Math.max(2, passes >> 2);
  const settings = `eflomal -q -m 3 -n 3 -N 0.2 -1 ${early} -2 ${early} -3 ${passes}`.split(" ");
  const entrant = aligner("eflomal", task, (links) => {
    const outputs = ["-f", `${links}.forward`, "-r", `${links}.reverse`];
    return [{ command: [...settings, "-s", source, "-t", target, ...outputs] }, symmetrise(links)];
  });
  return { ...entrant, isAbsent: !["eflomal", "atools"].every(isOnPath) };
}

async function alignmentRace(language: string, call: Call): Promise<string> {
  const task = await prepare(bitextSample(language, call.size));
  const ours = aligner("Treegraft", task, (links) => [
    { ...alignStep(task, call.threads), stdout: links },
  ]);
  const isFastAlignRun = !call.quick || language === TIMED_LANGUAGE;
  return race(
    {
      title: `Align ${count(task.pairs.length)} en-${language} pairs both ways and symmetrise`,
      entrants: [ours, ...(isFastAlignRun ? [fastAlign(task)] : []), eflomal(task)],
      note: `All read the same tokenised, lower-cased text. AER is on ${task.gold.name}; lower is better.`,
    },
    call,
  );
}

export const align: Part = async function* (call) {
  for (const language of [TIMED_LANGUAGE, "it", "fr"]) yield alignmentRace(language, call);
};

export const transfer: Part = async function* (call) {
  const sample = bitextSample(TIMED_LANGUAGE, call.size);
  const files = [dataPath(readSuite().languages[TIMED_LANGUAGE].test)];
  const ours: Entrant = {
    name: "Treegraft, the whole transfer",
    steps: [transferStep(sample, call.threads)],
    score: () => scoreFiles({ files, model: `${sample.prefix}.graft` }, "upos", "uas", "las"),
  };
  const peer = { ...fastAlign(await prepare(sample)), name: "fast_align, aligning alone" };
  const title = `From ${count(sample.pairs)} en-${TIMED_LANGUAGE} pairs of raw text to a model`;
  yield race({ title, entrants: [ours, peer] }, call);
};

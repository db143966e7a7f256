// TREC's runs (`query Q0 document rank score tag`) and qrels (`query 0 document grade`).
import { quote, TreegraftError } from "@treegraft/core";
import { type ReadOptions, readLines } from "@treegraft/core/node";
import type { Judgements, Run, ScoredDocument } from "../data.ts";

const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

interface Layout {
  /** For each number of fields that a line may have, where its document and its value stand. */
  places: Record<number, [document: number, value: number]>;
  remedy: string;
}

const RUN: Layout = {
  places: { 5: [2, 4], 6: [2, 4] },
  remedy: "Write each result as: query Q0 document rank score tag",
};
/** BEIR leaves out the second field. */
const QRELS: Layout = {
  places: { 3: [1, 2], 4: [2, 3] },
  remedy: "Write each judgement as: query 0 document grade",
};

async function readValues(
  file: string,
  layout: Layout,
  options?: ReadOptions,
): Promise<Judgements> {
  const values: Judgements = new Map();
  let isFirst = true;
  for await (const { lines, firstLine } of readLines(file, options)) {
    for (const [index, text] of lines.entries()) {
      const fields = text.match(/\S+/g);
      if (!fields || fields[0] === "#") continue;
      const refuse = (problem: string, remedy: string): never => {
        throw new TreegraftError(problem, { file, line: firstLine + index, remedy });
      };
      const isHeader =
        isFirst && layout.places[fields.length] && !/\d/.test(fields.slice(2).join(""));
      isFirst = false;
      if (isHeader) continue;
      const [document, value] = layout.places[fields.length]?.map((at) => fields[at]) ?? [];
      if (!NUMBER.test(value ?? "")) refuse(`${quote(text)} cannot be read.`, layout.remedy);
      const row = values.getOrInsertComputed(fields[0], () => new Map());
      if (row.getOrInsert(document, Number(value)) !== Number(value)) {
        refuse(
          `${quote(document)} has another value for this query above.`,
          "Keep one of the two.",
        );
      }
    }
  }
  if (values.size > 0) return values;
  throw new TreegraftError("This file is empty.", { file, remedy: layout.remedy });
}

export function readQrels(file: string, options?: ReadOptions): Promise<Judgements> {
  return readValues(file, QRELS, options);
}

/** Results are ordered by their scores, and those with equal scores as in the file. */
export async function readRun(file: string, options?: ReadOptions): Promise<Run> {
  const sorted = (scores: Map<string, number>): ScoredDocument[] =>
    Array.from(scores, ([id, score]) => ({ id, score })).sort((a, b) => b.score - a.score);
  return new Map(
    Array.from(await readValues(file, RUN, options), ([query, row]) => [query, sorted(row)]),
  );
}

/** The text of a run, a query at a time. */
export function* formatRun(
  run: Iterable<readonly [query: string, results: readonly ScoredDocument[]]>,
  tag: string = "treegraft",
): Generator<string> {
  for (const [query, results] of run) {
    yield results
      .map(({ id, score }, at) => `${query} Q0 ${id} ${at + 1} ${score.toFixed(6)} ${tag}\n`)
      .join("");
  }
}

import { TreegraftError } from "@treegraft/core";
import { MAX_LINE_LENGTH, peekText, readText, splitLines } from "@treegraft/core/node";
import { textBlocks } from "@treegraft/corpus";
import type { Batch } from "./batch.ts";

const SAMPLE_LENGTH = 20_000;
/** A spreadsheet may have put a comment in quotation marks. */
const COMMENT = /^"?#/;
/** A comment that only CoNLL-U has, or a word line, even one that has lost its tabs. */
const CONLLU_LINE =
  /^(?:"?# *(?:sent_id|text|newdoc id|global\.columns) *=|\d+(?:[-.]\d+)?(?:\t[^\t]*){6}|1(?: +\S+){7} +_ )/;

/** What the first line that tells anything says; undefined if there are only other comments. */
function kindOf(start: string): Batch["kind"] | undefined {
  for (const line of start.slice(0, SAMPLE_LENGTH).split(/[\r\n]/)) {
    const text = line.trimStart();
    if (CONLLU_LINE.test(text)) return "conllu";
    if (text !== "" && !COMMENT.test(text)) return "text";
  }
  return undefined;
}

/** Annotated files in other formats, whose markup and labels would be taken for words. */
function refuseOtherFormat(sample: string, file: string): void {
  const isXml = /^\s*<(?:\?xml|treebank)\b/.test(sample);
  const hasLabels = [/[\t ]O(?:\t|\r?$)/m, /[\t ][BI]-[A-Z]{3,}(?:\t|\r?$)/m].every((label) =>
    label.test(sample),
  );
  if (!isXml && !hasLabels) return;
  throw new TreegraftError(`This file holds ${isXml ? "XML" : "entity labels"}, not plain text.`, {
    file,
    remedy: "Make CoNLL-U of it with `treegraft corpus convert`, or give --input text.",
  });
}

/** Streams a file in batches, telling CoNLL-U from raw text by its start unless `kind` says. */
export async function* readBatches(
  file: string,
  kind?: Batch["kind"],
  encoding?: string,
): AsyncGenerator<Batch> {
  // A pipe gives its text bit by bit, and a user at a terminal is waiting for the first answer.
  const tells = (start: string): boolean =>
    kind !== undefined || kindOf(start.slice(0, start.lastIndexOf("\n") + 1)) !== undefined;
  const { sample, pieces } = await peekText(readText(file, { encoding }), SAMPLE_LENGTH, tells);
  const found = kind ?? kindOf(sample) ?? "text";
  if (!kind && found === "text") refuseOtherFormat(sample, file);
  if (found === "conllu") yield* conlluBatches(pieces, file);
  else if (found === "text") {
    for await (const blocks of textBlocks(splitLines(pieces, file))) yield { kind: found, blocks };
  } else {
    for await (const { lines } of splitLines(pieces, file)) {
      yield { kind: found, blocks: lines.filter((line) => line.trim() !== "") };
    }
  }
}

/** Only cuts at blank lines, which leaves the parsing to the threads. */
async function* conlluBatches(pieces: AsyncIterable<string>, file: string): AsyncGenerator<Batch> {
  let firstLine = 1;
  let waiting = "";
  for await (const piece of pieces) {
    waiting += piece;
    const cut = afterLastSentence(waiting);
    if (cut === 0 && waiting.length > MAX_LINE_LENGTH) {
      throw new TreegraftError("This sentence does not end.", {
        file,
        line: firstLine,
        remedy: "Put a blank line after each sentence.",
      });
    }
    if (cut === 0) continue;
    const text = waiting.slice(0, cut);
    waiting = waiting.slice(cut);
    yield { kind: "conllu", text, file, firstLine };
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) firstLine++;
  }
  yield { kind: "conllu", text: waiting, file, firstLine };
}

/** The position after the last blank line that follows a word line, or 0. */
function afterLastSentence(text: string): number {
  let cut = 0;
  for (let end = text.lastIndexOf("\n"); end > 0;) {
    const start = text.lastIndexOf("\n", end - 1);
    const line = text.slice(start + 1, end).trim();
    if (cut > 0 && /^\d/.test(line)) return cut;
    cut = line === "" ? end + 1 : 0;
    end = start;
  }
  return 0;
}

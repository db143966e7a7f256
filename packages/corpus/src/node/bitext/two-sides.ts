// A bitext whose sides are in separate files: line by line as Moses has it, or verse by verse.
import { TreegraftError } from "@treegraft/core";
import { type LineBatch, peekText, splitLines } from "@treegraft/core/node";
import { type Bible, matchBibles } from "./bible/bible.ts";
import { EBIBLE_LINES, isEbible, isTrimmedEbible, parseEbible } from "./bible/ebible.ts";
import { finishUsfm, isUsfm, parseUsfm } from "./bible/usfm.ts";
import type { Collector } from "./collector.ts";
import { SAMPLE_LENGTH } from "./formats/index.ts";
import type { Side } from "./locate.ts";
import { evenOut } from "./uneven-sides.ts";
import { wholeText } from "./whole-text.ts";

/** In a project's folder, these are the books. Its settings and notes are left alone. */
const BOOK_NAME = /\.(u?sfm|ptx|txt)(\.gz)?$/i;

type Opened =
  | { name: string; bible: Bible }
  /** `lines` are the first, enough to tell an eBible file. */
  | { name: string; lines: string[]; rest: AsyncIterable<LineBatch> };

export async function readSides(sides: Side[], collector: Collector): Promise<void> {
  const opened = [await open(sides[0]), await open(sides[1])];
  const files = sides.map(({ name }) => name);
  if (opened.some((side) => "bible" in side || isEbible(side.lines))) {
    const formats = new Set(opened.map((side) => ("bible" in side ? "USFM" : "eBible")));
    collector.startPart(files, [...formats].join(" and "));
    matchBibles(bibleOf(opened[0], opened[1]), bibleOf(opened[1], opened[0]), collector);
    return;
  }
  collector.startPart(files, "Moses");
  await readInTurn(opened, collector);
  evenOut(collector);
}

async function* batchesOf(side: Opened): AsyncGenerator<string[], undefined> {
  if ("bible" in side) return;
  yield side.lines;
  for await (const { lines } of side.rest) yield lines;
}

/** A batch of each side's lines in turn, so that both threads have work. */
async function readInTurn(opened: Opened[], collector: Collector): Promise<void> {
  await using source = batchesOf(opened[0]);
  await using target = batchesOf(opened[1]);
  for (;;) {
    const batches = [await source.next(), await target.next()];
    if (batches.every(({ done }) => done)) return;
    for (const [side, { value: lines = [] }] of batches.entries())
      for (const line of lines) collector.sides[side].add(line);
    await collector.keepUp();
  }
}

async function open({ name, documents }: Side): Promise<Opened> {
  const isLone = documents.length === 1;
  const bible: Bible = new Map();
  for (const document of documents.filter((each) => isLone || BOOK_NAME.test(each.name))) {
    const { sample, pieces, close } = await peekText(document.text(), SAMPLE_LENGTH);
    if (isUsfm(sample)) parseUsfm(await wholeText(pieces, document.name), document.name, bible);
    else if (isLone) return firstLines(name, splitLines(pieces, document.name));
    else await close();
  }
  if (bible.size > 0) return { name, bible: finishUsfm(bible) };
  throw new TreegraftError("There are no USFM books here.", {
    file: name,
    remedy: "Give a folder of .usfm or .sfm files, or one file of text.",
  });
}

async function firstLines(name: string, batches: AsyncGenerator<LineBatch>): Promise<Opened> {
  let lines: string[] = [];
  while (lines.length <= EBIBLE_LINES) {
    const next = await batches.next();
    if (next.done) break;
    lines = lines.concat(next.value.lines);
  }
  return { name, lines, rest: batches };
}

function bibleOf(side: Opened, other: Opened): Bible {
  if ("bible" in side) return side.bible;
  if (isEbible(side.lines) || isTrimmedEbible(side.lines))
    return parseEbible(side.lines, side.name);
  throw new TreegraftError(`This cannot be matched by verse with the Bible in ${other.name}.`, {
    file: side.name,
    remedy: `Give USFM books, or an eBible file with all its ${EBIBLE_LINES} lines.`,
  });
}

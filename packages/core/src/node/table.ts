import type { Options } from "csv-parse";
import { TreegraftError } from "../errors.ts";
import { MAX_LINE_LENGTH, splitLines } from "./lines.ts";
import { peekText } from "./peek.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_LENGTH = 1 << 18;
const SAMPLE_ROWS = 200;
/** Larger batches outlive a collection of young garbage, which then has to copy them. */
const BATCH_ROWS = 1000;
const BATCH_BYTES = 1 << 14;
/** The first line with which Excel names a delimiter. */
const DELIMITER_HINT = /^sep=(.)\r?$/m;

const CSV: Options = {
  max_record_size: MAX_LINE_LENGTH,
  record_delimiter: ["\r\n", "\n"],
  relax_column_count: true,
  relax_quotes: true,
};

export interface TableRow {
  cells: string[];
  /** Where the row starts, counted from 1. */
  line: number;
}

/**
 * Streams the rows of CSV or TSV in batches, blank ones too. The delimiter is the one that gives
 * the first rows the same number of cells. Tab-separated text has quoted cells only if all its
 * quotation marks stand as a spreadsheet puts them; otherwise they belong to the text.
 */
export async function* parseTable(
  text: AsyncIterable<string>,
  file: string,
): AsyncGenerator<TableRow[]> {
  const { sample, pieces } = await peekText(text, SAMPLE_LENGTH);
  const hint = DELIMITER_HINT.exec(sample.slice(0, 7))?.[1];
  const lineEnds = sample.includes("\n") ? {} : { record_delimiter: "\r" };
  const options = { ...CSV, ...lineEnds, from_line: hint ? 2 : 1 };
  const delimiter = hint ?? (await chooseDelimiter(sample, options));
  if (delimiter !== "\t" || (await hasQuotedCells(sample))) {
    yield* parseQuoted(pieces, file, { ...options, delimiter });
    return;
  }
  for await (const { lines, firstLine } of splitLines(pieces, file)) {
    for (let start = 0; start < lines.length; start += BATCH_ROWS) {
      yield lines
        .slice(start, start + BATCH_ROWS)
        .map((line, index) => ({ cells: splitAtTabs(line), line: firstLine + start + index }))
        .filter(({ line }) => line >= options.from_line);
    }
  }
}

/** Several times faster than `split` on short lines. */
function splitAtTabs(line: string): string[] {
  const cells: string[] = [];
  for (let start = 0; ;) {
    const end = line.indexOf("\t", start);
    cells.push(end < 0 ? line.slice(start) : line.slice(start, end));
    if (end < 0) return cells;
    start = end + 1;
  }
}

async function chooseDelimiter(sample: string, options: Options): Promise<string> {
  const { parse } = await import("csv-parse/sync");
  let best = { delimiter: "\t", rowShare: 0 };
  for (const delimiter of DELIMITERS.filter((each) => sample.includes(each))) {
    const rows = parse(sample, {
      ...options,
      delimiter,
      quote: delimiter !== "\t" || (await hasQuotedCells(sample)),
      skip_empty_lines: true,
      skip_records_with_error: true,
      to: SAMPLE_ROWS,
    });
    const widths = new Map<number, number>();
    // Optional columns make rows uneven, and running text seldom holds a tab.
    for (const { length } of rows.filter((row) => row.length > 1)) {
      const width = delimiter === "\t" ? 2 : length;
      widths.set(width, (widths.get(width) ?? 0) + 1);
    }
    const rowShare = Math.max(0, ...widths.values()) / rows.length;
    if (delimiter === "\t" && rowShare > 0.5) return delimiter;
    if (rowShare > best.rowShare) best = { delimiter, rowShare };
  }
  return best.delimiter;
}

/** True of the text between two quotation marks that merely look like a pair. */
function hasSwallowedRows(cell: string): boolean {
  return cell.includes("\t") && cell.includes("\n");
}

async function hasQuotedCells(sample: string): Promise<boolean> {
  if (!/(^|[\t\n\r])"/.test(sample)) return false;
  const { parse } = await import("csv-parse/sync");
  const text = sample.replace(/\r\n?/g, "\n");
  // The sample of a longer text may end inside a quoted cell.
  const endings = sample.length >= SAMPLE_LENGTH ? ["", '"'] : [""];
  return endings.some((ending) => {
    try {
      const rows = parse(text + ending, { ...CSV, delimiter: "\t", relax_quotes: false });
      return !rows.flat().some(hasSwallowedRows);
    } catch {
      return false;
    }
  });
}

async function* parseQuoted(
  pieces: AsyncIterable<string>,
  file: string,
  options: Options,
): AsyncGenerator<TableRow[]> {
  const { parse, CsvError } = await import("csv-parse");
  // Its faults are read from `errored`, once the rows before them have been counted.
  const parser = parse(options).on("error", () => {});
  let line = Number(options.from_line);
  const leftOpen = (): TreegraftError =>
    new TreegraftError("This row does not end: a quotation mark is left open.", {
      file,
      line,
      remedy: 'Close it, and write a quotation mark inside a quoted cell as "".',
    });
  const numbered = (cells: string[]): TableRow => {
    if (options.delimiter === "\t" && cells.some(hasSwallowedRows)) throw leftOpen();
    const row = { cells, line: line++ };
    for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    return row;
  };
  try {
    // Iterating over the parser, or its `on_record`, would take several times as long.
    for await (const piece of pieces) {
      const bytes = Buffer.from(piece);
      for (let start = 0; start < bytes.length; start += BATCH_BYTES) {
        parser.write(bytes.subarray(start, start + BATCH_BYTES));
        const rows: TableRow[] = [];
        for (let cells = parser.read(); cells; cells = parser.read()) rows.push(numbered(cells));
        if (parser.errored) throw parser.errored;
        yield rows;
      }
    }
    yield (await parser.end().toArray()).map(numbered);
  } catch (error) {
    throw error instanceof CsvError ? leftOpen() : error;
  }
}

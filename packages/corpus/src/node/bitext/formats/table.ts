import { Readable } from "node:stream";
import { TreegraftError } from "@treegraft/core";
import { parseTable, type TableRow } from "@treegraft/core/node";
import type { PairFormat, PairSink } from "../reader.ts";
import { type Columns, chooseColumns, filledCells, usualWidth } from "./table-columns.ts";

const SAMPLE_ROWS = 100;
/** What is left round a table that was copied from a Markdown page. */
const FENCE = /^(?:```|~~~)\w*$/;

/** CSV or TSV, as spreadsheets and Tatoeba write it. */
export const table: PairFormat = {
  name: "CSV/TSV",
  async recognises(sample, file) {
    const rows: TableRow[] = [];
    try {
      for await (const batch of parseTable(Readable.from([sample]), file)) rows.push(...batch);
    } catch (error) {
      // The sample may end inside a quoted cell, and a real fault will show when the file is read.
      if (error instanceof TreegraftError) return true;
      throw error;
    }
    const filled = rows.filter((row) => filledCells(row) > 0).slice(0, SAMPLE_ROWS);
    const width = usualWidth(filled);
    const regular = filled.filter(({ cells }) => cells.length === width).length;
    // Running text has commas too, but not the same number on each line.
    return (
      width > 1 &&
      regular >= (sample.includes("\t") ? 0.3 * filled.length : 0.8 * filled.length - 2)
    );
  },
  async read({ pieces, file, languages, sink }) {
    let columns: Columns | undefined;
    let waiting: TableRow[] = [];
    const flush = (): void => {
      columns ??= chooseColumns(waiting.slice(0, SAMPLE_ROWS), languages, file);
      for (const row of waiting) addRow(row, columns, sink);
      waiting = [];
    };
    for await (const rows of parseTable(pieces, file)) {
      waiting = waiting.concat(rows.filter((row) => filledCells(row) > 0));
      if (waiting.length >= SAMPLE_ROWS) flush();
    }
    flush();
  },
};

function addRow({ cells, line }: TableRow, columns: Columns, sink: PairSink): void {
  const { source, target, firstLine, header, width } = columns;
  // Files that were joined end to end repeat their header.
  if (header && cells[source] === header[source] && cells[target] === header[target]) return;
  if (line < firstLine) sink.skip("above the table", line);
  else if (cells.length === 1 && FENCE.test(cells[0])) sink.skip("of Markdown", line);
  else if (cells.length > width && isShifted(cells, width)) sink.skip("with too many cells", line);
  else sink.add(cells[source] ?? "", cells[target] ?? "", line);
}

/** A comma that was left unquoted adds a cell, and leaves one that starts with a space. */
function isShifted(cells: string[], width: number): boolean {
  return (
    cells.slice(width).some((cell) => cell.trim() !== "") && cells.some((cell) => /^ \S/.test(cell))
  );
}

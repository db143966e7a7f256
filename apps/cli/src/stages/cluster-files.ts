// Word clusters as text: on each line a word, then its classes.
import { quote, TreegraftError, wordKey } from "@treegraft/core";
import { parseTable, peekText, readText, splitLines, type TableRow } from "@treegraft/core/node";
import { CLUSTER_TABLES, type ClusterRows } from "./clusters.ts";

export function formatClusters(rows: ClusterRows): string {
  const quoted = (cell: string): string =>
    cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => `${row.map(quoted).join("\t")}\n`).join("");
}

export async function readClusters(
  file: string,
  language: string,
  encoding?: string,
): Promise<ClusterRows> {
  const rows = new Map<string, string[]>();
  let width: number | undefined;
  for await (const batch of readCells(file, encoding)) {
    for (const { cells, line } of batch) {
      const [word, ...classes] = cells.map((cell) => cell.trim()).filter(Boolean);
      if (word === undefined) continue;
      width ??= Math.min(Math.max(classes.length, 1), CLUSTER_TABLES.length);
      if (classes.length !== width) {
        throw new TreegraftError(`${quote(word)} has ${classes.length} classes, not ${width}.`, {
          file,
          line,
          remedy:
            "Give every word the same one to three classes, after tabs, as `treegraft cluster` does.",
        });
      }
      const key = wordKey(word, language);
      rows.getOrInsert(key, [key, ...classes]);
    }
  }
  // As in the paths file of Brown clustering, which starts with the class.
  if (![...rows.keys()].some((key) => /\p{L}/u.test(key))) {
    throw new TreegraftError("The first column holds no words.", {
      file,
      remedy: "Start each line with the word, and put its classes after it.",
    });
  }
  return [...rows.values()];
}

/** A first line with only spaces between its cells, as word2vec writes its classes. */
const SPACED = /^\s*(?:\S*[^\s,;]|[,;])(?: +[^\s,;]+)+ *(?:[\r\n]|$)/;
const SAMPLE_LENGTH = 1000;

async function* readCells(file: string, encoding?: string): AsyncGenerator<TableRow[]> {
  const { sample, pieces } = await peekText(readText(file, { encoding }), SAMPLE_LENGTH);
  if (!SPACED.test(sample)) return yield* parseTable(pieces, file);
  for await (const { lines, firstLine } of splitLines(pieces, file)) {
    yield lines.map((text, index) => ({ cells: text.split(/[ \t]/), line: firstLine + index }));
  }
}

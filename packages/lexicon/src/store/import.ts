import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { type RunContext, runStage, TreegraftError, UsageError } from "@treegraft/core";
import { checkOutput, replaceFile } from "@treegraft/core/node";
import { type ReadRowsOptions, readRows } from "../formats/read.ts";
import { languageCode } from "../language.ts";
import { createRow, inBatches, type Row } from "../row.ts";
import { tagMapper } from "../tags/table.ts";
import type { Source } from "./lexicon.ts";
import { writeRows } from "./row-writer.ts";
import { createDatabase, explainSqliteError, openDatabase } from "./schema.ts";

/**
 * A dictionary file, or rows of your own. A file is named by its path from the lexicon's folder,
 * unless you name it.
 */
export type SourceInput =
  | string
  | { name: string; file: string }
  | { name: string; rows: Iterable<Pick<Row, "form"> & Partial<Row>> };

export interface ImportOptions
  extends Omit<ReadRowsOptions, "onRead">,
    Omit<RunContext, "threads"> {}

export interface ImportReport extends Source {
  /** The rows of an earlier import under the same name, which are gone. */
  replacedRows: number;
  /** Rows by each part of speech that the tag table does not know. They are stored all the same. */
  unknownNames: Record<string, number>;
  /** How many of each kind of thing were left out. */
  skipped: Record<string, number>;
}

/**
 * Adds sources to a lexicon, which is made if need be. A source replaces an earlier one of the same
 * name and language. Either all of them are added or the lexicon stays as it was.
 */
export async function importLexicon(
  file: string,
  sources: readonly SourceInput[],
  options: ImportOptions,
): Promise<ImportReport[]> {
  const named = sources.map((source) =>
    typeof source === "string" ? { name: defaultName(source, file), file: source } : source,
  );
  await checkOutput(
    file,
    named.flatMap((source) => ("file" in source ? source.file : [])),
  );
  const addAll = async (database: DatabaseSync): Promise<ImportReport[]> => {
    const reports: ImportReport[] = [];
    database.exec("BEGIN IMMEDIATE");
    for (const source of named) {
      const stage = `Importing ${"file" in source ? source.file : source.name}`;
      reports.push(
        await runStage(options, stage, (onRead) =>
          addSource(database, source, { ...options, onRead }),
        ),
      );
    }
    database.exec("COMMIT");
    return reports;
  };
  try {
    return await (hasContent(file) ? changeInPlace(file, addAll) : buildAside(file, addAll));
  } catch (error) {
    throw explainSqliteError(error, file);
  }
}

function hasContent(file: string): boolean {
  return Boolean(statSync(file, { throwIfNoEntry: false })?.size);
}

function defaultName(source: string, lexicon: string): string {
  if (!statSync(source, { throwIfNoEntry: false })?.isFIFO() && source !== "-") {
    const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
    return relative(real(dirname(real(lexicon))), real(source)).replaceAll(sep, "/");
  }
  throw new UsageError("A pipe has no name by which to tell it from other sources.", {
    remedy: "Name it with --source.",
  });
}

/** A new lexicon appears only when it is whole. */
function buildAside<Result>(
  file: string,
  work: (database: DatabaseSync) => Promise<Result>,
): Promise<Result> {
  return replaceFile(file, async (temporary) => {
    using database = createDatabase(temporary);
    const result = await work(database);
    if (!hasContent(file)) return result;
    throw new TreegraftError("Another import made this lexicon in the meantime.", {
      file,
      remedy: "Run this one again to add to it.",
    });
  });
}

/** With a write-ahead log, readers see the old rows until the commit, and no one waits. */
async function changeInPlace<Result>(
  file: string,
  work: (database: DatabaseSync) => Promise<Result>,
): Promise<Result> {
  using database = openDatabase(file);
  try {
    database.exec("PRAGMA journal_mode = WAL");
    return await work(database);
  } finally {
    try {
      if (database.isTransaction) database.exec("ROLLBACK");
      // Without the log the lexicon is one file, which opens in a read-only folder too.
      database.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint; PRAGMA journal_mode = DELETE");
    } catch {
      // A reader has it open. It works as well with the log, which the last one out removes.
    }
  }
}

async function addSource(
  database: DatabaseSync,
  source: Exclude<SourceInput, string>,
  options: ImportOptions & ReadRowsOptions,
): Promise<ImportReport> {
  const { name } = source;
  const language = languageCode(options.language);
  const { id, rows: replacedRows } = database
    .prepare(
      `INSERT INTO sources (language, name, format, rows) VALUES (?, ?, '', 0)
       ON CONFLICT DO UPDATE SET format = '' RETURNING id, rows`,
    )
    .get(language, name) as { id: number; rows: number };
  if (replacedRows > 0) database.prepare("DELETE FROM entries WHERE source = ?").run(id);

  const stream = "file" in source ? readRows(source.file, options) : undefined;
  const batches = stream ?? inBatches(completed("rows" in source ? source.rows : []));
  const tagsOf = tagMapper(options.tagTable);
  const unknownNames = new Map<string, number>();
  async function* counted(): AsyncGenerator<Row[]> {
    for await (const batch of batches) {
      options.signal?.throwIfAborted();
      for (const { pos } of batch) {
        if (pos && !tagsOf(pos)) unknownNames.set(pos, (unknownNames.get(pos) ?? 0) + 1);
      }
      yield batch;
    }
  }
  const rows = await writeRows(database, counted(), { source: id, language });
  if (rows === 0) {
    throw new TreegraftError(`This source has no words in the language ${language}.`, {
      file: "file" in source ? source.file : name,
      remedy: "Check the file and the language's code.",
    });
  }
  const format = stream?.format ?? "rows";
  database.prepare("UPDATE sources SET format = ?, rows = ? WHERE id = ?").run(format, rows, id);
  return {
    language,
    name,
    format,
    rows,
    replacedRows,
    unknownNames: Object.fromEntries(unknownNames),
    skipped: Object.fromEntries(stream?.skipped ?? []),
  };
}

function* completed(rows: Iterable<Pick<Row, "form"> & Partial<Row>>): Generator<Row> {
  for (const { form, pos = null, lemma, features, gloss } of rows) {
    yield createRow(form, pos, lemma, features, gloss);
  }
}

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { TreegraftError } from "@treegraft/core";
import { explainFileError } from "@treegraft/core/node";

/** SQLite's `application_id`: "TGLX". */
const APPLICATION_ID = 0x54474c58;
/** SQLite's `user_version`. The README documents each version. */
const SCHEMA_VERSION = 1;
const CACHE_KIB = 32_000;
/** How long to wait for another program that is writing. */
const BUSY_MILLISECONDS = 5000;

// `entries` is its own index: one search finds all of a word's rows, and a repeated row is stored
// once. A primary key cannot hold NULL, so '' stands for what a source does not say.
const SCHEMA = `
  CREATE TABLE sources (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    name     TEXT NOT NULL,
    format   TEXT NOT NULL,
    rows     INTEGER NOT NULL,
    UNIQUE (language, name)
  );
  CREATE TABLE entries (
    key      TEXT NOT NULL,
    source   INTEGER NOT NULL,
    pos      TEXT NOT NULL,
    form     TEXT NOT NULL,
    lemma    TEXT NOT NULL,
    features TEXT NOT NULL,
    gloss    TEXT NOT NULL,
    PRIMARY KEY (key, source, pos, form, lemma, features, gloss)
  ) WITHOUT ROWID;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

const NOT_A_LEXICON = [
  "This file is not a lexicon.",
  "Build one under another name with `treegraft lexicon import`.",
] as const;
const UNWRITABLE = [
  "The lexicon cannot be opened or written here.",
  "Check the path, and the permissions of the file and its folder.",
] as const;

/** By SQLite's primary result code, which is the low byte of an extended one. */
const EXPLANATIONS: Record<number, readonly [problem: string, remedy: string]> = {
  5: ["Another program is using this lexicon.", "Try again when it has finished."],
  8: UNWRITABLE,
  10: ["The disk failed or is full.", "Free some space, or use another disk."],
  11: ["This lexicon is damaged or cut off.", "Copy it again, or import its sources anew."],
  13: ["The disk is full.", "Free some space, or write to another disk."],
  14: UNWRITABLE,
  26: NOT_A_LEXICON,
};

/** Turns an error of SQLite's into one for users; other errors are returned unchanged. */
export function explainSqliteError(error: unknown, file: string): unknown {
  if (!(error instanceof Error && "errcode" in error)) return error;
  const [problem, remedy] = EXPLANATIONS[Number(error.errcode) & 0xff] ?? [
    `This lexicon cannot be used: ${error.message}.`,
    "Import its sources anew.",
  ];
  return new TreegraftError(problem, { file, remedy });
}

/** SQLite needs the file itself, to seek in. */
export function notInPlace(file: string): TreegraftError {
  return new TreegraftError("A built lexicon cannot be read from a pipe or compressed.", {
    file,
    remedy: "Give the plain file.",
  });
}

function connect(file: string): DatabaseSync {
  // An absolute path, because SQLite gives names such as `:memory:` a meaning.
  return new DatabaseSync(resolve(file), { timeout: BUSY_MILLISECONDS });
}

function pragma(database: DatabaseSync, name: string): unknown {
  return database.prepare(`PRAGMA ${name}`).get()?.[name];
}

/** Makes an empty lexicon in a file that nothing else has open. */
export function createDatabase(file: string): DatabaseSync {
  const database = connect(file);
  database.exec(`PRAGMA journal_mode = MEMORY; ${SCHEMA}`);
  return database;
}

/**
 * Opens an existing lexicon. Even a reader asks for write access, where it can have it, so that it
 * can tidy up after an import that was killed.
 */
export function openDatabase(file: string): DatabaseSync {
  let database: DatabaseSync | undefined;
  try {
    if (statSync(file).isFIFO()) throw notInPlace(file);
    database = connect(file);
    if (pragma(database, "application_id") !== APPLICATION_ID) {
      throw new TreegraftError(NOT_A_LEXICON[0], { file, remedy: NOT_A_LEXICON[1] });
    }
    const version = pragma(database, "user_version");
    if (version !== SCHEMA_VERSION) {
      throw new TreegraftError(`This lexicon has format ${version}, not ${SCHEMA_VERSION}.`, {
        file,
        remedy: "Upgrade Treegraft.",
      });
    }
    database.exec(`PRAGMA trusted_schema = OFF; PRAGMA cache_size = -${CACHE_KIB}`);
    return database;
  } catch (error) {
    database?.close();
    throw explainFileError(explainSqliteError(error, file), file);
  }
}

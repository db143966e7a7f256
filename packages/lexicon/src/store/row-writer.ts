import type { DatabaseSync } from "node:sqlite";
import { dictionaryKey } from "@treegraft/core";
import type { Row } from "../row.ts";

const COLUMNS = 6;
/** Rows to a statement: a call into SQLite costs as much as storing a row. */
const ROWS_AT_ONCE = 64;
/** SQLite sorts in runs of this size, fastest if a run fits in the processor's cache. */
const SORT_KIB = 2000;
/** All that comes before the combining marks. */
const NEEDS_NO_COMPOSING = /^[ -\u02ff]*$/;
/** Where more rows than this share come before the one above them, they are sorted first. */
const MAX_STEPS_BACK = 0.2;

/** [row][column] NULL is quicker to bind than text, so it also stands for a form that is its key. */
type Values = (string | null)[];
const NAMES = "(key, pos, form, lemma, features, gloss)";

/**
 * Stores a source's rows and returns how many different ones there were. A row that lands anywhere
 * in a large index costs a read and a write, so those that come in no order wait to be sorted.
 */
export async function writeRows(
  database: DatabaseSync,
  batches: AsyncIterable<Row[]>,
  { source, language }: { source: number; language: string },
): Promise<number> {
  database.exec(`PRAGMA cache_size = -${SORT_KIB}; CREATE TEMP TABLE unsorted ${NAMES}`);
  const storeFrom = (table: string): string => `
    INSERT OR IGNORE INTO entries
    SELECT key, ${source}, ifnull(pos, ''), ifnull(form, key), ifnull(lemma, ''),
      ifnull(features, ''), ifnull(gloss, '') FROM ${table}`;
  const store = database.prepare(
    `WITH given ${NAMES} AS (${placeholders(ROWS_AT_ONCE)}) ${storeFrom("given")}`,
  );
  const [setAside, setOneAside] = [ROWS_AT_ONCE, 1].map((rows) =>
    database.prepare(`INSERT INTO unsorted ${placeholders(rows)}`),
  );
  let stored = 0;
  const values: Values = [];
  for await (const batch of batches) {
    for (const { form, pos, lemma, features, gloss } of batch) {
      const key = dictionaryKey(form, language);
      const spelling = form === key ? null : composed(form);
      values.push(
        key,
        composed(pos),
        spelling,
        composed(lemma),
        composed(features),
        composed(gloss),
      );
      if (values.length < ROWS_AT_ONCE * COLUMNS) continue;
      if (isNearlySorted(values)) stored += Number(store.run(...values.splice(0)).changes);
      else setAside.run(...values.splice(0));
    }
  }
  while (values.length > 0) setOneAside.run(...values.splice(0, COLUMNS));
  stored += Number(database.prepare(`${storeFrom("unsorted")} ORDER BY key`).run().changes);
  database.exec("DROP TABLE unsorted");
  return stored;
}

function placeholders(rows: number): string {
  return `VALUES ${Array(rows).fill(`(${Array(COLUMNS).fill("?")})`)}`;
}

function isNearlySorted(values: Values): boolean {
  let stepsBack = 0;
  for (let at = COLUMNS; at < values.length; at += COLUMNS) {
    if ((values[at] as string) < (values[at - COLUMNS] as string)) stepsBack++;
  }
  return stepsBack <= MAX_STEPS_BACK * ROWS_AT_ONCE;
}

function composed(text: string | null): string | null {
  return text === null || NEEDS_NO_COMPOSING.test(text) ? text : text.normalize("NFC");
}

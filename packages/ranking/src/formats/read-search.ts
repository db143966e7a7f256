import { quote, type RunContext, TreegraftError } from "@treegraft/core";
import type { Judgements, Search } from "../data.ts";
import { searchAll } from "../search/bm25.ts";
import type { Collection } from "../search/collection.ts";
import { analyseLinks } from "../search/link-analysis.ts";
import { queryKey } from "../search/words.ts";
import { type ClickLog, readClicks } from "./clicks.ts";
import { readCollection } from "./documents.ts";
import { readHyperlinks, readQueries } from "./lists.ts";
import { readQrels, readRun } from "./trec.ts";

/** The files that say which queries are asked, and which results are good. */
export interface QueryFiles {
  /** `id<TAB>query`. Without it, the queries are those of the click logs. */
  queries?: string;
  clicks?: readonly string[];
  qrels?: string;
  encoding?: string;
}

export interface SearchFiles extends QueryFiles {
  language: string;
  docs: readonly string[];
  /** Without it, the candidates are the best `depth` by BM25. */
  run?: string;
  depth: number;
  links?: string;
}

export interface JudgedQueries {
  queries: Map<string, string>;
  judgements?: Judgements;
  /** From a query's id to its number of rows in the click logs. */
  frequencies?: Map<string, number>;
}

/** Reads all that one language's search consists of. */
export async function readSearch(
  files: SearchFiles,
  context: RunContext = {},
): Promise<Search & JudgedQueries> {
  const collection = await readCollection(files.docs, files.language, files);
  const judged = await readJudgedQueries(files, collection, context);
  const { queries } = judged;
  const run = files.run
    ? await readRun(files.run, files)
    : searchAll(collection, queries, files.depth);
  for (const [query, results] of run) {
    const stray = results.slice(0, files.depth).find(({ id }) => collection.ids.find(id) < 0);
    if (queries.has(query) && !stray) continue;
    const [what, name] = stray ? ["document", stray.id] : ["query", query];
    throw new TreegraftError(`The text of the ${what} ${quote(name)} is not given.`, {
      file: files.run,
      remedy: `Give every ${what} of the run, under the same id.`,
    });
  }
  const links = files.links && (await readHyperlinks(files.links, collection, files));
  return {
    ...judged,
    collection,
    run,
    linkScores: links ? analyseLinks(links, collection.size) : undefined,
  };
}

/** `collection` turns the clicked addresses into documents. */
export async function readJudgedQueries(
  files: QueryFiles,
  collection: Collection,
  context: RunContext = {},
): Promise<JudgedQueries> {
  const { clicks = [], qrels } = files;
  const log = await readClicks(clicks, collection.language, files);
  const queries = files.queries
    ? await readQueries(files.queries, files)
    : new Map(Array.from(log.keys(), (query) => [idOf(query), query]));
  const clicked =
    clicks.length > 0 ? clicksAsGrades(log, queries, collection, clicks[0], context) : {};
  return { queries, ...clicked, ...(qrels && { judgements: await readQrels(qrels, files) }) };
}

/** A query's text as an id, which may hold no space. */
function idOf(query: string): string {
  return query.replace(/[%+#]/g, encodeURIComponent).replaceAll(" ", "+");
}

function clicksAsGrades(
  log: ClickLog,
  queries: Map<string, string>,
  collection: Collection,
  file: string,
  { onProgress }: RunContext,
): Pick<JudgedQueries, "judgements" | "frequencies"> {
  const judgements: Judgements = new Map();
  const frequencies = new Map<string, number>();
  let [all, lost] = [0, 0];
  for (const [id, text] of queries) {
    const entry = log.get(queryKey(text, collection.language));
    frequencies.set(id, entry?.frequency ?? 0);
    for (const [url, count] of entry?.clicks ?? []) {
      const document = collection.ids.names[collection.byUrl.get(url) ?? -1];
      all += count;
      if (document === undefined) lost += count;
      else judgements.getOrInsertComputed(id, () => new Map()).set(document, count);
    }
  }
  if (lost > 0) {
    const message = `${file}: ${lost} of ${all} clicks are on URLs that no document has.`;
    onProgress?.({ kind: lost === all ? "warning" : "note", message });
  }
  return { judgements, frequencies };
}

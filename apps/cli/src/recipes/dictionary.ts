import { dictionaryKey, quote, type RunContext, runStage, TreegraftError } from "@treegraft/core";
import { splitLines } from "@treegraft/core/node";
import { ConlluParser, type Sentence } from "@treegraft/corpus";
import { type ImportReport, type Row, readRows, tagMapper } from "@treegraft/lexicon";

/** All that training needs of a lexicon, as plain data that can cross threads. */
export interface Dictionary {
  /** From `dictionaryKey`, letter case kept, to sorted UD tags. Words share these lists. */
  tags: Map<string, string[]>;
  /** From `dictionaryKey` to glosses, one meaning each, also for words that have no tag. */
  glosses: Map<string, string[]>;
  /** The rows that have a lemma, as three columns: `dictionaryKey`s and a UD tag. */
  lemmas: { forms: string[]; lemmas: string[]; tags: string[] };
  counts: {
    rows: number;
    /** Rows by each name for a part of speech that the tag table does not know. */
    unknownNames: Map<string, number>;
  };
}

export interface DictionarySources {
  /** Built lexicons, or anything that `lexicon import` reads. */
  paths: readonly string[];
  language: string;
  encoding?: string;
}

/** Reads dictionaries into memory. With no paths, the dictionary is empty. */
export async function loadDictionary(
  { paths, language, encoding }: DictionarySources,
  context: RunContext = {},
): Promise<Dictionary> {
  const dictionary: Dictionary = {
    tags: new Map(),
    glosses: new Map(),
    lemmas: { forms: [], lemmas: [], tags: [] },
    counts: { rows: 0, unknownNames: new Map() },
  };
  if (paths.length === 0) return dictionary;
  const add = rowAdder(dictionary, language);
  await runStage(context, "Reading the lexicon", async (report) => {
    for (const [index, file] of paths.entries()) {
      const onRead = (share: number): void => report((index + share) / paths.length);
      const before = dictionary.counts.rows;
      const stream = readRows(file, { language, encoding, readConllu, onRead });
      for await (const batch of stream) {
        context.signal?.throwIfAborted();
        for (const row of batch) add(row);
      }
      const rows = dictionary.counts.rows - before;
      if (rows === 0) {
        throw new TreegraftError(
          `This dictionary has no words${language && ` in the language ${language}`}.`,
          {
            file,
            remedy: `Check the file${language && " and the language's code"}.`,
          },
        );
      }
      const skipped = Object.fromEntries(stream.skipped);
      const reading = { name: file, format: stream.format, rows, replacedRows: 0, skipped };
      context.onProgress?.({ kind: "note", message: describeReading(reading) });
    }
  });
  warnOfUnknownNames(dictionary.counts.unknownNames, context);
  return dictionary;
}

/** What a file was taken for, and what was left out, so that a misread column shows. */
export function describeReading({
  name,
  format,
  rows,
  replacedRows,
  skipped,
}: Pick<ImportReport, "name" | "format" | "rows" | "replacedRows" | "skipped">): string {
  const replaced = replacedRows > 0 ? `, in place of ${replacedRows}` : "";
  const omissions = Object.entries(skipped).map(([what, count]) => `  left out: ${count} ${what}`);
  return [`${name} (${format}): ${rows} rows${replaced}`, ...omissions].join("\n");
}

function rowAdder(
  { tags, glosses, lemmas, counts }: Dictionary,
  language: string,
): (row: Row) => void {
  const tagsOf = tagMapper();
  const unite = sharedUnions();
  return ({ form, pos, lemma, gloss }) => {
    counts.rows++;
    const key = dictionaryKey(form, language);
    if (gloss) {
      const meanings = gloss
        .replace(/\([^()]*\)/g, "")
        .split(/[;,]/)
        .map((each) => each.trim());
      glosses.set(key, [...new Set([...(glosses.get(key) ?? []), ...meanings.filter(Boolean)])]);
    }
    if (pos === null) return;
    const rowTags = tagsOf(pos);
    if (!rowTags) counts.unknownNames.set(pos, (counts.unknownNames.get(pos) ?? 0) + 1);
    if (!rowTags?.length) return;
    tags.set(key, unite(tags.get(key), rowTags));
    if (lemma === null) return;
    for (const tag of rowTags) {
      // A participle has its verb for a lemma only where it is tagged as one.
      if (tag !== "VERB" && rowTags.includes("VERB")) continue;
      lemmas.forms.push(key);
      lemmas.lemmas.push(dictionaryKey(lemma, language));
      lemmas.tags.push(tag);
    }
  };
}

/** Makes a function for the sorted union of two lists, which is worked out once for each pair. */
function sharedUnions(): (known: string[] | undefined, added: readonly string[]) => string[] {
  const unions = new Map<string[] | undefined, Map<readonly string[], string[]>>();
  return (known, added) => {
    if (known && added.every((tag) => known.includes(tag))) return known;
    return unions
      .getOrInsertComputed(known, () => new Map())
      .getOrInsertComputed(added, () => [...new Set([...(known ?? []), ...added])].sort());
  };
}

const LISTED_NAMES = 10;

export function warnOfUnknownNames(
  counts: Iterable<[name: string, rows: number]>,
  context: RunContext,
): void {
  const names = [...counts].sort(([, first], [, second]) => second - first);
  if (names.length === 0) return;
  const listed = names.slice(0, LISTED_NAMES).map(([name, rows]) => `${quote(name)} (${rows})`);
  const more = names.length > LISTED_NAMES ? ` and ${names.length - LISTED_NAMES} more` : "";
  context.onProgress?.({
    kind: "warning",
    message: `These parts of speech are unknown, so their rows give no tag: ${listed.join(", ")}${more}. \`treegraft lexicon table\` lists the known names.`,
  });
}

/** A treebank as a dictionary: a row for each word that has a tag. */
export async function* readConllu(
  pieces: AsyncIterable<string>,
  file: string,
): AsyncGenerator<Row[]> {
  const rowsOf = (sentence: Sentence | undefined): Row[] =>
    (sentence?.words ?? [])
      .filter(({ upos }) => upos !== null)
      .map(({ form, upos, lemma, feats }) => ({
        form,
        pos: upos,
        lemma,
        features: feats?.replaceAll("|", ";") ?? null,
        gloss: null,
      }));
  const parser = new ConlluParser(file);
  for await (const { lines } of splitLines(pieces, file)) {
    yield lines.flatMap((line) => rowsOf(parser.push(line)));
  }
  yield rowsOf(parser.end());
}

import type { DatabaseSync, StatementSync } from "node:sqlite";
import { dictionaryKey, lowerCase, quote, UsageError } from "@treegraft/core";
import { languageCode } from "../language.ts";
import type { Row } from "../row.ts";
import { defaultTagTable, type TagMapper, type TagTable, tagMapper } from "../tags/table.ts";
import { explainSqliteError, openDatabase } from "./schema.ts";

export interface LexiconOptions {
  /** Needed only if the file holds several languages. */
  language?: string;
  /** UD's 17 tags (the default), the 12 universal ones, or a table of your own. */
  tags?: "ud" | "universal" | TagTable;
}

/** A stored row, with the name of its source and the tags that its part of speech maps to. */
export interface Entry extends Row {
  tags: readonly string[];
  source: string;
}

export interface Source {
  language: string;
  name: string;
  format: string;
  rows: number;
}

/** What a 64-bit float can hold exactly beside three bytes. */
const INDEX_RANGE = 2 ** 29;
/** The `+` keeps SQLite from searching once for each source. */
const OWN_SOURCES = "+source IN (SELECT id FROM sources WHERE language = @language)";
const ENTRIES = `
  SELECT form, pos, lemma, features, gloss, name
  FROM entries CROSS JOIN sources ON entries.source = id WHERE language = @language`;
/** One call for a whole batch: two JSON arrays, of a key's index and of its part of speech. */
const PARTS_OF_SPEECH = `
  SELECT json_group_array(word.key), json_group_array(pos)
  FROM json_each(@keys) AS word CROSS JOIN entries ON entries.key = word.value
  WHERE ${OWN_SOURCES}`;

/** One language of a lexicon file, open for reading. */
export class Lexicon implements Iterable<Entry>, Disposable {
  readonly language: string;
  readonly #file: string;
  readonly #database: DatabaseSync;
  readonly #tagsOf: TagMapper;
  readonly #partsOfSpeech: StatementSync;

  constructor(file: string, { language, tags = "ud" }: LexiconOptions) {
    this.#file = file;
    this.language = chooseLanguage(listSources(file), language, file);
    this.#tagsOf = tagMapper(typeof tags === "string" ? defaultTagTable(tags) : tags);
    this.#database = openDatabase(file);
    this.#partsOfSpeech = this.#explained(() =>
      this.#database.prepare(PARTS_OF_SPEECH, { returnArrays: true }),
    );
  }

  /** The sorted tags that a word can have; none if the lexicon lacks it. */
  lookup(word: string): string[] {
    return this.lookupAll([word])[0];
  }

  /** Like `lookup` for each word, and several times faster. */
  lookupAll(words: Iterable<string>): string[][] {
    const keys: string[] = [];
    /** [key] the word that it is a key of. */
    const owners: number[] = [];
    const answers: string[][] = [];
    for (const word of words) {
      for (const key of this.#keysOf(word)) {
        keys.push(key);
        owners.push(answers.length);
      }
      answers.push([]);
    }
    const order = groupedByStart(keys);
    const asked = JSON.stringify(order.map((index) => keys[index]));
    const [found] = this.#explained(() =>
      this.#partsOfSpeech.all({ language: this.language, keys: asked }),
    );
    const [indices, names]: [number[], string[]] = JSON.parse(`[${found}]`);
    for (let row = 0; row < indices.length; row++) {
      const word = owners[order[indices[row]]];
      const [known, tags] = [answers[word], this.#tagsOf(names[row]) ?? []];
      // Most words have one row, and a copy is far smaller than an array that has grown.
      if (known.length === 0) answers[word] = tags.slice();
      else for (const tag of tags) if (!known.includes(tag)) known.push(tag);
    }
    for (const tags of answers) if (tags.length > 1) tags.sort();
    return answers;
  }

  /** All that the sources say about a word. */
  entries(word: string): Entry[] {
    return this.#keysOf(word).flatMap((key) => [...this.#select("AND key = @key", { key })]);
  }

  /** Every entry, in the order of the words. */
  [Symbol.iterator](): Generator<Entry> {
    return this.#select("", {});
  }

  /** How many rows have each part of speech, commonest first; `tags` is absent for unknown names. */
  partsOfSpeech(): { pos: string; tags: readonly string[] | undefined; rows: number }[] {
    const query = `SELECT pos, count(*) AS rows FROM entries WHERE ${OWN_SOURCES} AND pos <> ''
      GROUP BY pos ORDER BY rows DESC, pos`;
    const counts = this.#explained(() =>
      this.#database.prepare(query).all({ language: this.language }),
    ) as { pos: string; rows: number }[];
    return counts.map(({ pos, rows }) => ({ pos, tags: this.#tagsOf(pos), rows }));
  }

  close(): void {
    this.#database[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** A capitalised word may be a lower-case one, and a word in capitals may be either. */
  #keysOf(word: string): string[] {
    const key = dictionaryKey(word, this.language);
    const lower = lowerCase(key, this.language);
    if (lower === key) return [key];
    const capitalised = key[0] + lowerCase(key.slice(1), this.language);
    return capitalised === key || capitalised === lower ? [key, lower] : [key, capitalised, lower];
  }

  *#select(condition: string, parameters: Record<string, string>): Generator<Entry> {
    try {
      const statement = this.#database.prepare(`${ENTRIES} ${condition}`, { returnArrays: true });
      const rows: Iterable<object> = statement.iterate({ language: this.language, ...parameters });
      for (const [form, pos, lemma, features, gloss, source] of rows as Iterable<string[]>) {
        yield {
          form,
          pos: pos || null,
          lemma: lemma || null,
          features: features || null,
          gloss: gloss || null,
          tags: this.#tagsOf(pos) ?? [],
          source,
        };
      }
    } catch (error) {
      throw explainSqliteError(error, this.#file);
    }
  }

  #explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw explainSqliteError(error, this.#file);
    }
  }
}

/**
 * The keys' indices, grouped by the low bytes of their first three letters, so that one search
 * after another reads the same pages. Sorting the strings themselves costs more than it saves.
 */
function groupedByStart(keys: readonly string[]): number[] {
  const codes = new Float64Array(keys.length);
  for (let index = 0; index < keys.length; index++) {
    let start = 0;
    for (let at = 0; at < 3; at++) start = (start << 8) | (keys[index].charCodeAt(at) & 0xff);
    codes[index] = start * INDEX_RANGE + index;
  }
  codes.sort();
  return keys.map((_, rank) => codes[rank] & (INDEX_RANGE - 1));
}

/** Opens a lexicon that `importLexicon` has built. */
export function openLexicon(file: string, options: LexiconOptions = {}): Lexicon {
  return new Lexicon(file, options);
}

/** What a lexicon file holds, in all its languages. */
export function listSources(file: string): Source[] {
  using database = openDatabase(file);
  try {
    const query = "SELECT language, name, format, rows FROM sources ORDER BY language, name";
    // SQLite's rows have no prototype.
    return database
      .prepare(query)
      .all()
      .map((row) => ({ ...row }) as object as Source);
  } catch (error) {
    throw explainSqliteError(error, file);
  }
}

function chooseLanguage(sources: Source[], wanted: string | undefined, file: string): string {
  const held = [...new Set(sources.map(({ language }) => language))];
  const code = wanted ? languageCode(wanted) : undefined;
  if (code ? held.includes(code) : held.length === 1) return code ?? held[0];
  throw new UsageError(
    wanted
      ? `This lexicon does not hold ${quote(wanted)}.`
      : "This lexicon holds several languages.",
    { file, remedy: `Name one of its languages (--lang): ${held.join(", ")}.` },
  );
}

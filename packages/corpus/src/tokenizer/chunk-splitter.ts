import { lowerCase } from "@treegraft/core";
import { plainView } from "./characters.ts";
import { kindOf } from "./sentences.ts";
import {
  type Contraction,
  MIN_ENCLITIC_WORD,
  spellingKey,
  type TokenizerSettings,
} from "./settings.ts";
import { WordRules } from "./word-rules.ts";

/** A form in NFC, and where it was written in its chunk. */
export interface Piece {
  form: string;
  start: number;
  end: number;
}

export interface Token extends Piece {
  /** What it says about the ends of sentences: see `kindOf`. */
  kind: number;
  /** The words that it stands for, if there are several. */
  words: Piece[] | undefined;
  /** The words after which it is one word after all. */
  exceptAfter: ReadonlySet<string> | undefined;
}

interface Expansion {
  words: string[];
  exceptAfter?: Set<string>;
}

/** Most chunks need no rule: they are Latin or Cyrillic letters, and at most one plain mark. */
const PLAIN_WORD = /^[a-zA-ZÀ-ÖØ-öø-žЀ-џ]{1,100}[,;:?!)]?$/;
const PLAIN_MARKS = ",;:?!)";

/** Turns a chunk, the text between two spaces, into tokens that spell it out again. */
export class ChunkSplitter {
  readonly #settings: TokenizerSettings;
  readonly #rules: WordRules;
  readonly #contractions = new Map<string, Expansion>();

  constructor(settings: TokenizerSettings) {
    this.#settings = settings;
    this.#rules = new WordRules(settings);
    for (const { form, words, exceptAfter } of settings.contractions) {
      const exceptions = exceptAfter.length > 0 ? new Set(exceptAfter) : undefined;
      this.#contractions.set(form, { words, exceptAfter: exceptions });
    }
  }

  /** A chunk with nothing visible in it has no tokens. `isLast`: it ends its block of text. */
  split(chunk: string, isLast: boolean): Token[] {
    if (PLAIN_WORD.test(chunk)) return this.#splitPlain(chunk);
    const { plain, origins } = plainView(chunk);
    const cuts = this.#rules.cuts(plain, isLast);
    const piece = (start: number, end: number): Piece => {
      const written = chunk.slice(start, end);
      return { form: origins ? written.normalize() : written, start, end };
    };
    const tokens: Token[] = [];
    let start = 0;
    for (let index = 0; index < cuts.length; index++) {
      const next = cuts[index + 1]?.start ?? plain.length;
      const end = origins ? origins[next] : next;
      if (end === start) continue;
      const word = piece(start, end);
      const host = tokens[tokens.length - 1];
      if (host && cuts[index].isSuffix && this.#settings.groupsSuffixes) {
        host.words = [...(host.words ?? [piece(host.start, host.end)]), word];
        Object.assign(host, piece(host.start, end));
      } else tokens.push(this.#token(word, plain.slice(cuts[index].start, next)));
      start = end;
    }
    return tokens;
  }

  #splitPlain(chunk: string): Token[] {
    const { length } = chunk;
    const end = PLAIN_MARKS.includes(chunk[length - 1]) ? length - 1 : length;
    const form = chunk.slice(0, end);
    const word = this.#token({ form, start: 0, end }, form);
    if (end === length) return [word];
    return [word, this.#token({ form: chunk[end], start: end, end: length }, chunk[end])];
  }

  #token({ form, start, end }: Piece, plain: string): Token {
    const contraction = this.#contractions.size > 0 ? this.#contractionOf(plain) : undefined;
    const words = contraction && this.#expand({ form, start, end }, contraction.words);
    return { form, start, end, kind: kindOf(plain), words, exceptAfter: contraction?.exceptAfter };
  }

  #contractionOf(plain: string): Expansion | undefined {
    const key = spellingKey(plain, this.#settings.language);
    const listed = this.#contractions.get(key);
    // A capital suggests a name.
    if (listed || key.length < MIN_ENCLITIC_WORD || key !== plain) return listed;
    const enclitic = this.#settings.enclitics.find(({ ending }) => key.endsWith(ending));
    return enclitic && { words: [key.slice(0, -enclitic.length), key.slice(-enclitic.length)] };
  }

  /** Words that spell the token get their own parts of it; others all get the whole. */
  #expand({ form, start, end }: Piece, words: Contraction["words"]): Piece[] {
    const { language } = this.#settings;
    const spelt = words.join("");
    if (spelt.length === form.length && spelt === spellingKey(form, language)) {
      const isInPlace = form.length === end - start;
      let at = 0;
      return words.map(({ length }) => {
        at += length;
        const place = isInPlace ? { start: start + at - length, end: start + at } : { start, end };
        return { form: form.slice(at - length, at), ...place };
      });
    }
    return inCaseOf(form, words, language).map((word) => ({ form: word, start, end }));
  }
}

/** The lower-case words of a contraction, in the letter case in which it was written. */
export function inCaseOf(written: string, words: readonly string[], language: string): string[] {
  if (written === lowerCase(written, language)) return [...words];
  if (written.length > 1 && written === written.toUpperCase()) {
    return words.map((word) => word.toUpperCase());
  }
  return [words[0].replace(/^./u, (letter) => letter.toUpperCase()), ...words.slice(1)];
}

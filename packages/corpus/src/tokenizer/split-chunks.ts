import { Interner } from "@treegraft/core";
import { plainView } from "./characters.ts";
import { ChunkSplitter, type Token } from "./chunk-splitter.ts";
import { GLUED, kindOf } from "./sentences.ts";
import { SENTENCE_START, spellingKey, type TokenizerSettings } from "./settings.ts";

/** The ways to split a chunk: as raw text, as the raw end of a segment, or not at all. */
export const RAW = 0;
export const RAW_AND_LAST = 1;
export const WHOLE = 2;
/** As raw text, after a word that keeps its first token from being a contraction. */
const UNCONTRACTED = 3;
const WAYS = 4;

/** The words of each distinct chunk, worked out when they are first asked for. */
export class SplitChunks {
  readonly forms: Interner = new Interner();
  /** For each chunk that has been split: the form and the kind of each word, then -1. */
  readonly entries: number[] = [];
  /** [way × chunk] where its entries start, or -1. */
  readonly #places: Int32Array;
  /** By chunk: the words after which its contraction is one word. */
  readonly #exceptions = new Map<number, ReadonlySet<string>>();
  readonly #chunks: readonly string[];
  readonly #splitter: ChunkSplitter;
  readonly #language: string;
  readonly #expandsTokens: boolean;

  /** With `expandsTokens`, even a `WHOLE` chunk gives several words if it is a contraction. */
  constructor(chunks: readonly string[], settings: TokenizerSettings, expandsTokens: boolean) {
    this.#chunks = chunks;
    this.#splitter = new ChunkSplitter(settings);
    this.#language = settings.language;
    this.#expandsTokens = expandsTokens;
    this.#places = new Int32Array(chunks.length * WAYS).fill(-1);
  }

  /** Where a chunk's entries start. `previous` is the form before it, or -1. */
  find(chunk: number, way: number, previous: number): number {
    const place = this.#placeOf(chunk, way);
    const exceptions = this.#exceptions.size > 0 ? this.#exceptions.get(chunk) : undefined;
    if (!exceptions) return place;
    const before = spellingKey(this.forms.names[previous] ?? SENTENCE_START, this.#language);
    return exceptions.has(before) ? this.#placeOf(chunk, UNCONTRACTED) : place;
  }

  #placeOf(chunk: number, way: number): number {
    const at = way * this.#chunks.length + chunk;
    if (this.#places[at] < 0) this.#places[at] = this.#addEntries(chunk, way);
    return this.#places[at];
  }

  #addEntries(chunk: number, way: number): number {
    const place = this.entries.length;
    const tokens = this.#tokensOf(this.#chunks[chunk], way);
    if (tokens[0]?.exceptAfter) this.#exceptions.set(chunk, tokens[0].exceptAfter);
    for (const { form, kind, words } of tokens) {
      const isKeptWhole = way === UNCONTRACTED && this.entries.length === place;
      if (!words || isKeptWhole) this.#addWord(form, kind, place);
      else for (const word of words) this.#addWord(word.form, kind, place);
    }
    this.entries.push(-1);
    return place;
  }

  #addWord(form: string, kind: number, place: number): void {
    this.entries.push(this.forms.intern(form), this.entries.length > place ? kind | GLUED : kind);
  }

  #tokensOf(chunk: string, way: number): Pick<Token, "form" | "kind" | "words" | "exceptAfter">[] {
    if (way !== WHOLE || this.#expandsTokens) {
      const tokens = this.#splitter.split(chunk, way === RAW_AND_LAST);
      if (way !== WHOLE || tokens.length === 1) return tokens;
    }
    const { plain, origins } = plainView(chunk);
    const form = origins ? chunk.normalize() : chunk;
    return plain === ""
      ? []
      : [{ form, kind: kindOf(plain), words: undefined, exceptAfter: undefined }];
  }
}

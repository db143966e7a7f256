import { LETTER, UNSPACED, WORD_CHARACTER, ZERO_WIDTH_SPACE } from "./characters.ts";
import { HanRules } from "./han.ts";
import { spellingKey, type TokenizerSettings } from "./settings.ts";

// Every repetition is bounded, which keeps the time linear whatever the text.
const sticky = (...choices: string[]): RegExp => new RegExp(choices.join("|"), "vy");
const { raw } = String;

/** Tokens that no setting splits: addresses, emoticons and abbreviations such as `t.ex.`. */
const FIXED = sticky(
  raw`(?:(?:https?|ftp)://|www\.|mailto:)[[!-~${LETTER}]--[<>"]]{0,2000}[${WORD_CHARACTER}\/=#]`,
  raw`\w[\w.+\-]{0,63}@\w[\w.\-]{0,200}\w`,
  raw`(?<![\p{L}\p{N}])[:;=]-?[\)\(DPp]$|:-?\)$`,
  raw`(?:${LETTER}{1,2}\.-?){1,8}${LETTER}{1,2}\.(?![${WORD_CHARACTER}.])`,
);
const INSIDE_WORD = [
  // With the middle dot of Catalan, and the marks that Hebrew and Armenian write in words.
  raw`['\-·׳״՚՛՜՞]`,
  raw`(?<=\p{N})[.,:\/٫٬](?=\p{N})`,
  raw`\.(?=[\p{Ll}\d])|(?<=\p{Lu})[.&](?=\p{Lu}(?!\p{Ll}))`,
  // Swedish and Finnish endings: EU:n, 3:e.
  raw`(?<=[\p{Lu}\d]):(?=\p{Ll})`,
  raw`(?<=\p{sc=Hebrew})"(?=\p{sc=Hebrew})`,
].join("|");
const WORD = sticky(
  raw`(?:(?<!${WORD_CHARACTER})[#@](?=\p{L}))?${WORD_CHARACTER}{1,500}(?:(?:${INSIDE_WORD})${WORD_CHARACTER}{1,500}){0,20}(?:[׳་]|(?<=\d)[万萬亿億]{1,2})?`,
);
const UNSPACED_RUN = sticky(raw`${UNSPACED}[${UNSPACED}\p{M}]{0,5000}`);
const PUNCTUATION = sticky(
  raw`(?:[.!?]{1,500}|[\-=]{2,500}|([*~+$<>§—…፡'\x60])\1{0,500}|\p{RI}{2}|[\s\S])(?:[\p{M}\p{EMod}]|\u200d\p{ExtPict}){0,30}`,
);

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Where a word starts, and whether it is a suffix of the word before. */
export interface Cut {
  start: number;
  isSuffix?: boolean;
}

/** Finds the words in a chunk: the text between two spaces, as `plainView` spells it. */
export class WordRules {
  readonly #settings: TokenizerSettings;
  readonly #wholeWords: Set<string>;
  readonly #prefixes: Set<string>;
  readonly #suffixes: Set<string>;
  readonly #boundPrefixes: Set<string>;
  readonly #han: HanRules;

  constructor(settings: TokenizerSettings) {
    this.#settings = settings;
    this.#wholeWords = new Set(settings.wholeWords);
    this.#prefixes = new Set(settings.prefixes);
    this.#suffixes = new Set(settings.suffixes);
    this.#boundPrefixes = new Set(settings.boundPrefixes);
    this.#han = new HanRules(settings.han);
  }

  /** `isLast` says that nothing follows, so that `B.` and `3.` end in a full stop. */
  cuts(chunk: string, isLast: boolean): Cut[] {
    const cuts: Cut[] = [];
    for (let start = 0; start < chunk.length;) {
      if (chunk[start] === ZERO_WIDTH_SPACE) start++;
      else start = this.#addNext(chunk, start, isLast, cuts);
    }
    return cuts;
  }

  /** Adds the cuts of whatever begins at `start`, and returns its end. */
  #addNext(chunk: string, start: number, isLast: boolean, cuts: Cut[]): number {
    let end = this.#wordEnd(chunk, start);
    // A fixed token has punctuation in it, so most chunks need no search for one.
    const fixedEnd =
      end < chunk.length - 1 || chunk.includes(".") ? matchEnd(FIXED, chunk, start) : start;
    if (fixedEnd > start && fixedEnd >= end) {
      cuts.push({ start });
      return fixedEnd;
    }
    if (end > start) {
      if (end < chunk.length && this.#keepsMark(chunk, start, end, isLast)) end++;
      this.#addWord(chunk.slice(start, end), start, cuts);
      return end;
    }
    end = matchEnd(UNSPACED_RUN, chunk, start);
    if (end > start) {
      for (const at of this.#han.wordStarts(chunk.slice(start, end)))
        cuts.push({ start: start + at });
      return end;
    }
    cuts.push({ start });
    return matchEnd(PUNCTUATION, chunk, start);
  }

  #wordEnd(chunk: string, start: number): number {
    const mark = chunk[start];
    if (mark !== "'" && mark !== "-") return matchEnd(WORD, chunk, start);
    const end = matchEnd(WORD, chunk, start + 1);
    const word = chunk.slice(start, end);
    const keepsMark =
      this.#isWhole(word) ||
      (this.#has(this.#suffixes, word) && chunk[end] !== "'") ||
      (mark === "'" && (this.#settings.initialApostrophes || /^'\d\ds?$/.test(word)));
    return keepsMark && end > start + 1 ? end : start;
  }

  /** Whether the character after a word belongs to it. */
  #keepsMark(chunk: string, start: number, end: number, isLast: boolean): boolean {
    const word = chunk.slice(start, end + 1);
    const next = chunk.charAt(end + 1);
    const { ordinalDots, finalApostrophes, splitsHyphens } = this.#settings;
    switch (chunk[end]) {
      case ".":
        if (chunk.startsWith("...", end)) return false;
        if (this.#isWhole(word)) return true;
        if (isLast && !/[\p{L}\p{N}]/u.test(next)) return false;
        return /^\p{Lu}\.$/u.test(word) || (ordinalDots && /^(\d\d?\.){1,2}$/.test(word));
      case "'":
        return finalApostrophes || this.#isWhole(word) || this.#has(this.#prefixes, word);
      case "-":
        // The first half of a compound that is left hanging: hem- och skola.
        return !splitsHyphens && chunk[0] !== "-" && /^[,/]?$/.test(next) && /\p{L}-$/u.test(word);
      default:
        return false;
    }
  }

  /** Adds a word that starts at `offset`, split at its clitics and hyphens. */
  #addWord(word: string, offset: number, cuts: Cut[]): void {
    cuts.push({ start: offset });
    if (!/['ʼ-]/.test(word) || this.#isWhole(word)) return;
    const prefix = /^[^'ʼ]+['ʼ](?=[\p{L}\p{N}])/u.exec(word)?.[0];
    if (prefix && this.#has(this.#prefixes, prefix)) {
      this.#addWord(word.slice(prefix.length), offset + prefix.length, cuts);
      return;
    }
    const suffixStart = this.#suffixStart(word);
    if (suffixStart > 0) {
      cuts.pop();
      this.#addWord(word.slice(0, suffixStart), offset, cuts);
      cuts.push({ start: offset + suffixStart, isSuffix: true });
    } else if (suffixStart < 0 && this.#settings.splitsHyphens) {
      this.#addHyphens(word, offset, cuts);
    }
  }

  /** Where the longest suffix starts, or -1. */
  #suffixStart(word: string): number {
    for (const { index, 0: mark } of word.matchAll(/['ʼ-]/g)) {
      const starts = mark === "-" || index === 0 ? [index] : [index - 1, index];
      const start = starts.find((at) => this.#has(this.#suffixes, word.slice(at)));
      if (start !== undefined) return start;
    }
    return -1;
  }

  #addHyphens(word: string, offset: number, cuts: Cut[]): void {
    const isCode = /\d{3}-\d{4}|\d-\d+-\d|\.\p{Ll}/u.test(word) && !/^\d{4}-\d{4}$/.test(word);
    if (isCode) return;
    for (const { 0: part, index } of word.matchAll(/[^-]+(?=-.)/g)) {
      if (this.#has(this.#boundPrefixes, part)) continue;
      const hyphen = offset + index + part.length;
      cuts.push({ start: hyphen }, { start: hyphen + 1 });
    }
  }

  #has(keys: Set<string>, text: string): boolean {
    return keys.size > 0 && keys.has(spellingKey(text, this.#settings.language));
  }

  #isWhole(word: string): boolean {
    return this.#wholeWords.has(word) || this.#has(this.#wholeWords, word);
  }
}

import { createWord, type MultiwordToken, type Sentence, type Word } from "../sentence.ts";
import { mayRunOn } from "./blocks.ts";
import { isSpace } from "./characters.ts";
import { ChunkSplitter, type Token } from "./chunk-splitter.ts";
import { GLUED, sentenceEnd } from "./sentences.ts";
import { SENTENCE_START, spellingKey, type TokenizerSettings } from "./settings.ts";

const MAX_CACHED_CHUNKS = 30_000;
const MAX_CACHED_LENGTH = 40;
const NO_SPACE_AFTER = "SpaceAfter=No";

export interface TokenizedSentence extends Sentence {
  /** [word] where it was written, in UTF-16 units. The words of *del* share their token's place. */
  offsets: [start: number, end: number][];
}

/** The tokens of a block of text. */
interface TokenRun {
  tokens: Token[];
  /** [token] where its chunk starts in the text. */
  chunkStarts: number[];
  /** [token] as `sentenceEnd` takes them. */
  kinds: number[];
}

/** Splits text in any script into sentences, tokens and words. */
export class Tokenizer {
  readonly #language: string;
  readonly #splitter: ChunkSplitter;
  readonly #cache = new Map<string, Token[]>();

  constructor(settings: TokenizerSettings) {
    this.#language = settings.language;
    this.#splitter = new ChunkSplitter(settings);
  }

  /** A blank line ends a sentence, and so does a line break unless the text looks wrapped. */
  tokenize(text: string): TokenizedSentence[] {
    const sentences: TokenizedSentence[] = [];
    const lines = text.split("\n");
    let blockStart = 0;
    let lineEnd = -1;
    for (let index = 0; index < lines.length; index++) {
      lineEnd += lines[index].length + 1;
      if (index + 1 < lines.length && mayRunOn(lines[index], lines[index + 1])) continue;
      const run = this.#tokensOf(text, blockStart, lineEnd);
      for (let first = 0; first < run.tokens.length;) {
        const end = sentenceEnd(run.kinds, first, run.kinds.length);
        sentences.push(this.#sentenceOf(run, first, end));
        first = end;
      }
      blockStart = lineEnd + 1;
    }
    return sentences;
  }

  #tokensOf(text: string, from: number, to: number): TokenRun {
    const run: TokenRun = { tokens: [], chunkStarts: [], kinds: [] };
    let limit = to;
    while (limit > from && isSpace(text.charCodeAt(limit - 1))) limit--;
    for (let start = from; start < limit; start++) {
      let end = start;
      while (end < limit && !isSpace(text.charCodeAt(end))) end++;
      if (end === start) continue;
      const tokens = this.#split(text.slice(start, end), end === limit);
      for (let index = 0; index < tokens.length; index++) {
        run.tokens.push(tokens[index]);
        run.chunkStarts.push(start);
        run.kinds.push(tokens[index].kind | (index > 0 ? GLUED : 0));
      }
      start = end;
    }
    return run;
  }

  #split(chunk: string, isLast: boolean): Token[] {
    if (chunk.length > MAX_CACHED_LENGTH) return this.#splitter.split(chunk, isLast);
    const key = isLast ? `${chunk} ` : chunk;
    let tokens = this.#cache.get(key);
    if (tokens === undefined) {
      if (this.#cache.size === MAX_CACHED_CHUNKS) this.#cache.clear();
      tokens = this.#splitter.split(chunk, isLast);
      this.#cache.set(key, tokens);
    }
    return tokens;
  }

  #sentenceOf(run: TokenRun, first: number, end: number): TokenizedSentence {
    const words: Word[] = [];
    const multiwordTokens: MultiwordToken[] = [];
    const offsets: TokenizedSentence["offsets"] = [];
    let text = "# text =";
    for (let index = first; index < end; index++) {
      const token = run.tokens[index];
      const { form } = token;
      const at = run.chunkStarts[index];
      const misc =
        index + 1 < run.kinds.length && run.kinds[index + 1] & GLUED ? NO_SPACE_AFTER : null;
      text += index > first && run.kinds[index] & GLUED ? form : ` ${form}`;
      const before = token.exceptAfter && (words.at(-1)?.form ?? SENTENCE_START);
      if (!token.words || (before && token.exceptAfter?.has(spellingKey(before, this.#language)))) {
        const word = createWord(form);
        word.misc = misc;
        words.push(word);
        offsets.push([at + token.start, at + token.end]);
        continue;
      }
      const last = words.length + token.words.length;
      multiwordTokens.push({ first: words.length + 1, last, form, feats: null, misc });
      for (const piece of token.words) {
        words.push(createWord(piece.form));
        offsets.push([at + piece.start, at + piece.end]);
      }
    }
    return { comments: [text], words, multiwordTokens, emptyNodes: [], offsets };
  }
}

// CoNLL-U, as https://universaldependencies.org/format.html defines it.
import { quote } from "@treegraft/core";
import type { MultiwordToken, Sentence, Word } from "../sentence.ts";
import { unquoted } from "../spreadsheet-cell.ts";
import { LineParser, withoutEmptyCells } from "./line-parser.ts";
import { findCycles } from "./tree.ts";

const COLUMNS = 10;
const [TAB, SPACE, HASH, ZERO, UNDERSCORE] = [0x09, 0x20, 0x23, 0x30, 0x5f];
const COMPOUND_ID = /^(\d{1,9})([-.])(\d{1,9})$/;

/** Turns the lines of a CoNLL-U file into sentences, one line at a time. */
export class ConlluParser extends LineParser {
  /** [column + 1] where each column of the current line starts, then one past its end. */
  readonly #starts = new Int32Array(COLUMNS + 1);
  /** [word] its line, in the current sentence. */
  readonly #wordLines: number[] = [];
  #tokenLine = 0;

  /** Whether a spreadsheet saved the file, quoting the cells that hold `,` or `"`. */
  #isSheet = false;

  protected override add(written: string): void {
    this.#isSheet ||= showsSheet(written, this.sentence);
    const line = this.#isSheet ? written.split("\t").map(unquoted).join("\t") : written;
    if (line.charCodeAt(0) === HASH) {
      this.sentence.comments.push(withoutEmptyCells(line));
      return;
    }
    this.#findColumns(line);
    const id = this.#integer(line, 0);
    if (id < 0) this.#addOtherNode(line);
    else this.#addWord(line, id);
  }

  protected override complete(): void {
    const { words, multiwordTokens } = this.sentence;
    const token = multiwordTokens.at(-1);
    if (token && token.last > words.length) {
      throw this.fault(
        `The range ${token.first}-${token.last} reaches past the sentence's last word.`,
        "Correct the range, or add its words.",
        this.#tokenLine,
      );
    }
    for (let index = 0; index < words.length; index++) {
      if ((words[index].head ?? 0) <= words.length) continue;
      throw this.fault(
        `The head ${words[index].head} lies outside this sentence of ${words.length} words.`,
        "Correct it, or write _ if it is unknown.",
        this.#wordLines[index],
      );
    }
    const [onCycle] = findCycles(words);
    if (onCycle === undefined) return;
    throw this.fault(
      `The heads form a cycle through word ${onCycle + 1}, ${quote(words[onCycle].form)}.`,
      "Correct one of them, or write _ if it is unknown.",
      this.#wordLines[onCycle],
    );
  }

  #findColumns(line: string): void {
    const starts = this.#starts;
    let count = 0;
    do starts[count + 1] = columnEnd(line, starts[count]) + 1;
    while (starts[++count] <= line.length && count < COLUMNS);
    const isWhole = starts[count] > line.length || line.slice(starts[count]).trim() === "";
    if (count === COLUMNS && isWhole) return;
    const found = line.split("\t").length;
    throw this.fault(
      `${quote(line)} has ${found === 1 ? "no tabs" : `${found} columns`}.`,
      "A CoNLL-U line has ten columns, separated by tabs, with _ for an empty one.",
    );
  }

  /** A column without padding; null if it is `_` or empty. */
  #column(line: string, column: number): string | null {
    const start = this.#starts[column];
    const end = this.#starts[column + 1] - 1;
    const first = line.charCodeAt(start);
    if (end === start || (end === start + 1 && first === UNDERSCORE)) return null;
    const text = line.slice(start, end);
    if (first !== SPACE && line.charCodeAt(end - 1) !== SPACE) return text;
    const trimmed = text.trim();
    return trimmed === "" || trimmed === "_" ? null : trimmed;
  }

  /** A column's value if it is a whole number, or else -1. */
  #integer(line: string, column: number): number {
    const text = this.#column(line, column);
    if (text === null) return -1;
    let value = 0;
    for (let index = 0; index < text.length; index++) {
      const digit = text.charCodeAt(index) - ZERO;
      if (digit < 0 || digit > 9) return -1;
      value = value * 10 + digit;
    }
    return value;
  }

  #form(line: string): string {
    const form = this.#column(line, 1);
    if (form !== null) return form;
    if (line.slice(this.#starts[1], this.#starts[2]).includes("_")) return "_";
    throw this.fault(`${quote(line)} has no form.`, "Write the word in the second column.");
  }

  #addWord(line: string, id: number): void {
    const { words } = this.sentence;
    if (id !== words.length + 1) {
      throw this.fault(
        `This word has the ID ${id}, where ${words.length + 1} was expected.`,
        id === 1
          ? "Put a blank line between sentences."
          : "Number each sentence's words from 1, with no blank line among them.",
      );
    }
    const head = this.#integer(line, 6);
    const badHead = head < 0 ? this.#column(line, 6) : null;
    if (badHead !== null) {
      throw this.fault(
        `${quote(badHead)} is not a head.`,
        "Write a word's ID, 0 for the root, or _ if it is unknown.",
      );
    }
    this.#wordLines[words.length] = this.line;
    words.push({
      form: this.#form(line),
      lemma: this.#column(line, 2),
      upos: this.#column(line, 3),
      xpos: this.#column(line, 4),
      feats: this.#column(line, 5),
      head: head < 0 ? null : head,
      deprel: this.#column(line, 7),
      deps: this.#column(line, 8),
      misc: this.#column(line, 9),
    });
  }

  #addOtherNode(line: string): void {
    const { words, emptyNodes } = this.sentence;
    const id = this.#column(line, 0) ?? "_";
    const [, first, kind, last] = COMPOUND_ID.exec(id) ?? [];
    if (kind === "-") this.#addToken(line, Number(first), Number(last));
    else if (kind === undefined) {
      throw this.fault(
        `${quote(id)} is not an ID.`,
        "Write a number, a range such as 1-2, or an empty node's ID such as 1.1.",
      );
    } else if (Number(first) === words.length) {
      emptyNodes.push({ after: words.length, line: line.slice(0, this.#starts[COLUMNS] - 1) });
    } else {
      throw this.fault(`The empty node ${id} is out of place.`, `Put it after word ${first}.`);
    }
  }

  #addToken(line: string, first: number, last: number): void {
    const { words, multiwordTokens } = this.sentence;
    const problem =
      (last < first && "runs backwards") ||
      (first <= (multiwordTokens.at(-1)?.last ?? -1) && "overlaps the one before") ||
      (first !== words.length + 1 && "does not stand before its first word");
    if (problem) {
      throw this.fault(
        `The range ${first}-${last} ${problem}.`,
        "A range names the words on the lines just below it.",
      );
    }
    const token: MultiwordToken = {
      first,
      last,
      form: this.#form(line),
      feats: this.#column(line, 5),
      misc: this.#column(line, 9),
    };
    const stray = [2, 3, 4, 6, 7, 8].map((column) => this.#column(line, column) ?? "_");
    if (stray.some((column) => column !== "_")) token.strayColumns = stray;
    this.#tokenLine = this.line;
    multiwordTokens.push(token);
  }
}

function columnEnd(line: string, start: number): number {
  // Most columns are one character long, and a search costs more than two looks.
  const isShort = start + 1 < line.length && line.charCodeAt(start + 1) === TAB;
  if (isShort && line.charCodeAt(start) !== TAB) return start + 1;
  const end = line.indexOf("\t", start);
  return end < 0 ? line.length : end;
}

/** A quoted or padded comment, or a quoted comma where no comment says that it is the text. */
function showsSheet(line: string, { comments }: Sentence): boolean {
  if (line.charCodeAt(0) === HASH) return line.endsWith("\t\t");
  if (!line.includes('"')) return false;
  return line.startsWith('"#') || (comments.length === 0 && line.includes('\t","\t'));
}

/** Parses CoNLL-U held in memory. `file` and `firstLine` place it in errors. */
export function parseConllu(text: string, file?: string, firstLine?: number): Sentence[] {
  return [...conlluSentences(text, file, firstLine)];
}

/** The same, one by one: sentences that are dropped at once cost the garbage collector nothing. */
export function* conlluSentences(
  text: string,
  file?: string,
  firstLine?: number,
): Generator<Sentence> {
  const parser = new ConlluParser(file, firstLine);
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf(lineEnd, start);
    if (end < 0) end = text.length;
    const sentence = parser.push(text.slice(start, text[end - 1] === "\r" ? end - 1 : end));
    if (sentence) yield sentence;
  }
  const last = parser.end();
  if (last) yield last;
}

/** One sentence as CoNLL-U, with the blank line that ends it. */
export function formatConllu({ comments, words, multiwordTokens, emptyNodes }: Sentence): string {
  const lines = [...comments];
  let nextToken = 0;
  let nextEmpty = 0;
  for (let index = 0; index <= words.length; index++) {
    while (nextEmpty < emptyNodes.length && emptyNodes[nextEmpty].after === index) {
      lines.push(emptyNodes[nextEmpty++].line);
    }
    if (nextToken < multiwordTokens.length && multiwordTokens[nextToken].first === index + 1) {
      lines.push(formatToken(multiwordTokens[nextToken++]));
    }
    if (index < words.length) lines.push(formatWord(words[index], index + 1));
  }
  lines.push("\n");
  return lines.join("\n");
}

// Joining is faster than a template, whose pieces must be gathered again when the text is written.
function formatWord(word: Word, id: number): string {
  return [
    id,
    word.form,
    word.lemma ?? "_",
    word.upos ?? "_",
    word.xpos ?? "_",
    word.feats ?? "_",
    word.head ?? "_",
    word.deprel ?? "_",
    word.deps ?? "_",
    word.misc ?? "_",
  ].join("\t");
}

function formatToken({ first, last, form, feats, misc, strayColumns }: MultiwordToken): string {
  const [lemma, upos, xpos, head, deprel, deps] = strayColumns ?? "______";
  const id = `${first}-${last}`;
  return [id, form, lemma, upos, xpos, feats ?? "_", head, deprel, deps, misc ?? "_"].join("\t");
}

// Where sentences end, decided from one byte for each token: its kind and two flags.

const LOWER_CASE = 0;
const UPPER_CASE = 1;
/** A number, a symbol or a word of a script with one case. */
const CASELESS = 2;
const OPENER = 3;
const QUOTE = 4;
const CLOSER = 5;
const COMMA = 6;
const ELLIPSIS = 7;
const DOT = 8;
const QUESTION_OR_EXCLAMATION = 9;
/** A mark that does nothing but end sentences, and needs no space after it: 。 । ። */
const FULL_STOP = 10;
const KIND = 15;

/** A word that a dot could turn into an abbreviation or an ordinal. */
const SHORT = 16;
/** Set by the caller on a token that has no space before it. */
export const GLUED = 32;

const MARKS: [RegExp, number][] = [
  [/^\.$/, DOT],
  [/^(\.+|…+)$/, ELLIPSIS],
  [/^[.!?]+$/, QUESTION_OR_EXCLAMATION],
  [/^([:;=]-?[()DPp]|\p{Pe}|''|\p{ExtPict}.*)$/u, CLOSER],
  [/^(["“”„«»‹›])$/, QUOTE],
  [/^[,;:،؛、，；：፣፤]$/, COMMA],
  [/^([\p{Sentence_Terminal}។៕།]|፡፡)$/u, FULL_STOP],
  [/^([\p{Ps}¿¡'–—-]|``|--)$/u, OPENER],
];

export function kindOf(form: string): number {
  const short = form.length <= 3 ? SHORT : 0;
  const code = form.charCodeAt(0);
  if (code >= 0x61 && code <= 0x7a) return LOWER_CASE | short;
  if (form === ",") return COMMA;
  if (form === ".") return DOT;
  if ((code >= 0x41 && code <= 0x5a) || /^\p{Lu}/u.test(form)) return UPPER_CASE | short;
  // Georgian counts as lower case, but starts no sentence with a capital.
  if (/^(?!\p{sc=Georgian})\p{Ll}/u.test(form)) return LOWER_CASE | short;
  if (/^[\p{L}\p{N}]/u.test(form)) return CASELESS | short;
  const mark = form.replaceAll("\u200b", "");
  return MARKS.find(([pattern]) => pattern.test(mark))?.[1] ?? CASELESS;
}

/** Given the kinds of `count` tokens, the end of the sentence that starts at `first`. */
export function sentenceEnd(kinds: ArrayLike<number>, first: number, count: number): number {
  let isQuoted = false;
  for (let token = first; token < count;) {
    const stop = token;
    const kind = kinds[token++] & KIND;
    if (kind === QUOTE) isQuoted = !isQuoted;
    if (kind < ELLIPSIS) continue;

    let isClosed = false;
    for (; token < count; token++) {
      const next = kinds[token] & KIND;
      // Where no spaces are written, being glued says nothing about a quotation mark.
      const isGlued = kinds[token] & GLUED && (kind !== FULL_STOP || !(kinds[token + 1] & GLUED));
      const closesQuote = next === QUOTE && (isQuoted || isGlued || token === count - 1);
      if (closesQuote) isQuoted = false;
      // An apostrophe or a dash opens only if a word follows it at once.
      const opens =
        token + 1 < count && kinds[token + 1] & GLUED && (kinds[token + 1] & KIND) < OPENER;
      if (closesQuote || next === CLOSER || (next === OPENER && isGlued && !opens)) isClosed = true;
      else if (next < ELLIPSIS) break;
    }
    if (token < count && startsSentence(kinds, { first, stop, token, count, isClosed }))
      return token;
  }
  return count;
}

interface Boundary {
  /** The first token of the sentence, its final mark, and the first token after it. */
  first: number;
  stop: number;
  token: number;
  count: number;
  /** Whether a bracket or a quotation mark follows the final mark. */
  isClosed: boolean;
}

function startsSentence(kinds: ArrayLike<number>, boundary: Boundary): boolean {
  const { first, stop, token, count, isClosed } = boundary;
  let word = token;
  while (word < count && ((kinds[word] & KIND) === OPENER || (kinds[word] & KIND) === QUOTE))
    word++;
  const mark = kinds[stop] & KIND;
  const next = kinds[word] & KIND;
  if (word === count || next === COMMA || stop === first) return false;
  if (mark === FULL_STOP) return true;
  if (kinds[token] & GLUED && (next !== UPPER_CASE || mark === ELLIPSIS)) {
    return mark === QUESTION_OR_EXCLAMATION && next === CASELESS;
  }
  if (mark === ELLIPSIS) return next === UPPER_CASE;
  const before = kinds[stop - 1];
  const mayAbbreviate = mark === DOT && !isClosed && (before & SHORT) !== 0;
  // The number of an item in a list.
  if (mayAbbreviate && stop === first + 1 && (before & KIND) === CASELESS) return false;
  if (next !== LOWER_CASE) return true;
  // A writer who began this sentence in lower case may begin the next one so.
  if ((kinds[first] & KIND) === LOWER_CASE) return !isClosed;
  return !isClosed && !mayAbbreviate;
}

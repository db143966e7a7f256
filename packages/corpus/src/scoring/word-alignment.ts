// Pairs the words of two analyses of one text, by the rules of the CoNLL 2018 shared task
// (Zeman et al. 2018): by their characters, and inside multiword tokens by their forms.
import { cleanSpelling, quote, TreegraftError } from "@treegraft/core";
import { getComment, type Sentence, type Word } from "../sentence.ts";

/** A stretch of the text without its spaces. */
export interface Stretch {
  start: number;
  end: number;
}

/** A word with the stretch of the token that holds it. */
export interface PlacedWord extends Stretch {
  word: Word;
  sentence: number;
  /** The head's index among all words of the text; -1 for the root, null if unknown. */
  head: number | null;
  isInMultiword: boolean;
}

export interface PlacedText {
  characters: string;
  sentences: Stretch[];
  tokens: Stretch[];
  words: PlacedWord[];
}

export interface WordAlignment {
  gold: PlacedText;
  system: PlacedText;
  /** [system word] the index of its gold word, or -1. */
  goldOf: Int32Array;
}

/** Far above any real run of overlapping multiword tokens, whose words are then left unpaired. */
const MAX_TABLE_CELLS = 1_000_000;
const QUOTED_CHARACTERS = 20;

export function alignWords(
  goldSentences: readonly Sentence[],
  systemSentences: readonly Sentence[],
): WordAlignment {
  const [gold, system] = [placeText(goldSentences), placeText(systemSentences)];
  if (gold.characters === system.characters) return pairWords(gold, system);
  // A format such as CoNLL-X has the same words without the tokens that they came from.
  const [goldWords, systemWords] = [goldSentences, systemSentences].map((sentences) =>
    placeText(sentences.map((sentence) => ({ ...sentence, multiwordTokens: [] }))),
  );
  if (goldWords.characters === systemWords.characters) return pairWords(goldWords, systemWords);
  throw differentTexts(gold, system, goldSentences);
}

/** [stretch] the index of the part in which it starts; -1 if there are none. Both are in order. */
export function homesOf(parts: readonly Stretch[], stretches: readonly Stretch[]): number[] {
  let part = Math.min(0, parts.length - 1);
  return stretches.map(({ start }) => {
    while (part + 1 < parts.length && parts[part].end <= start) part++;
    return part;
  });
}

/** What all tokenisations of a sentence share. */
export function charactersOf(sentence: Sentence): string {
  return placeText([sentence]).characters;
}

function spelling(form: string): string {
  return /[^!-~]/.test(form) ? cleanSpelling(form).replace(/\s/g, "").normalize("NFD") : form;
}

function placeText(sentences: readonly Sentence[]): PlacedText {
  const text: Omit<PlacedText, "characters"> = { sentences: [], tokens: [], words: [] };
  const spellings: string[] = [];
  let end = 0;
  for (const [sentence, { words, multiwordTokens }] of sentences.entries()) {
    const sentenceStart = end;
    const firstWord = text.words.length;
    for (let index = 0, nextToken = 0; index < words.length;) {
      const token =
        multiwordTokens[nextToken]?.first === index + 1 ? multiwordTokens[nextToken++] : undefined;
      const start = end;
      const spelt = spelling((token ?? words[index]).form);
      spellings.push(spelt);
      end += spelt.length;
      for (const last = token?.last ?? index + 1; index < last; index++) {
        const word = words[index];
        const head = word.head === null ? null : word.head === 0 ? -1 : firstWord + word.head - 1;
        text.words.push({ start, end, word, sentence, head, isInMultiword: token !== undefined });
      }
      // Each of a token's words has the token's stretch.
      text.tokens.push(text.words[text.words.length - 1]);
    }
    text.sentences.push({ start: sentenceStart, end });
  }
  return { ...text, characters: spellings.join("") };
}

function differentTexts(
  gold: PlacedText,
  system: PlacedText,
  sentences: readonly Sentence[],
): TreegraftError {
  let at = 0;
  while (gold.characters[at] === system.characters[at]) at++;
  const index = gold.sentences.findIndex(({ end }) => end > at);
  const id = index < 0 ? undefined : getComment(sentences[index], "sent_id");
  const place =
    index < 0
      ? "after the last gold sentence"
      : `in gold sentence ${index + 1}${id ? ` (${id})` : ""}`;
  const [expected, found] = [gold, system].map(({ characters }) =>
    at < characters.length
      ? quote(characters.slice(at, at + QUOTED_CHARACTERS).normalize("NFC"))
      : "nothing more",
  );
  return new TreegraftError(
    `The texts differ ${place}: gold has ${expected} and the system has ${found}.`,
    { remedy: "Both must annotate the same text, though they may split it differently." },
  );
}

function pairWords(gold: PlacedText, system: PlacedText): WordAlignment {
  const goldOf = new Int32Array(system.words.length).fill(-1);
  let [g, s] = [0, 0];
  while (g < gold.words.length && s < system.words.length) {
    const [goldWord, systemWord] = [gold.words[g], system.words[s]];
    if (goldWord.isInMultiword || systemWord.isInMultiword) {
      if (!systemWord.isInMultiword && systemWord.start < goldWord.start) s++;
      if (!goldWord.isInMultiword && goldWord.start < systemWord.start) g++;
      const end = (goldWord.isInMultiword ? goldWord : systemWord).end;
      const [goldEnd, systemEnd] = endOfMultiwordRun(gold.words, system.words, g, s, end);
      const pairs = commonSubsequence(
        gold.words.slice(g, goldEnd).map(lowerForm),
        system.words.slice(s, systemEnd).map(lowerForm),
      );
      for (const [goldAt, systemAt] of pairs) goldOf[s + systemAt] = g + goldAt;
      [g, s] = [goldEnd, systemEnd];
    } else if (goldWord.start === systemWord.start && goldWord.end === systemWord.end) {
      goldOf[s++] = g++;
    } else if (goldWord.start <= systemWord.start) g++;
    else s++;
  }
  return { gold, system, goldOf };
}

function lowerForm({ word }: PlacedWord): string {
  return spelling(word.form).toLowerCase();
}

/** The first words of both sides past the multiword tokens that overlap, in a chain, up to `end`. */
function endOfMultiwordRun(
  gold: readonly PlacedWord[],
  system: readonly PlacedWord[],
  g: number,
  s: number,
  end: number,
): [gold: number, system: number] {
  const isInside = (word: PlacedWord | undefined): boolean =>
    word !== undefined && ((word.isInMultiword && word.start < end) || word.end <= end);
  while (isInside(gold[g]) || isInside(system[s])) {
    const isGoldNext = g < gold.length && (s >= system.length || gold[g].start <= system[s].start);
    const word = isGoldNext ? gold[g++] : system[s++];
    if (word.isInMultiword) end = Math.max(end, word.end);
  }
  return [g, s];
}

function commonSubsequence(first: string[], second: string[]): [number, number][] {
  const width = second.length + 1;
  if (first.length * width > MAX_TABLE_CELLS) return [];
  // [i × width + j] the length of the longest one in `first` from i and `second` from j.
  const longest = new Int32Array((first.length + 1) * width);
  for (let i = first.length - 1; i >= 0; i--) {
    for (let j = second.length - 1, cell = i * width + j; j >= 0; j--, cell--) {
      longest[cell] =
        first[i] === second[j]
          ? 1 + longest[cell + width + 1]
          : Math.max(longest[cell + width], longest[cell + 1]);
    }
  }
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < first.length && j < second.length;) {
    if (first[i] === second[j]) pairs.push([i++, j++]);
    else if (longest[i * width + j] === longest[(i + 1) * width + j]) i++;
    else j++;
  }
  return pairs;
}

// Settings from raw text alone. Abbreviations are found much as in Punkt (Kiss & Strunk 2006).
import { cleanSpelling, lowerCase, type Range } from "@treegraft/core";
import { Counts } from "../counts.ts";
import type { Text } from "../flat/text.ts";
import { conventionsOf } from "./conventions.ts";
import { discoverElisions, discoverHyphenClitics } from "./discover-clitics.ts";
import { LETTER_APOSTROPHE_WORDS } from "./learn.ts";
import { discoverHanCharacters } from "./learn-han.ts";
import type { TokenizerSettings } from "./settings.ts";

/** The first word of a chunk, with the apostrophes at its edges, and the dot after it. */
const CORE = /('?[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|['-](?=\p{L})){0,40}'?)(\.(?![.\p{L}\p{N}]))?/u;

interface Evidence {
  /** In lower case, with or without a dot after them. */
  words: Counts;
  /** The words with an apostrophe or a hyphen in them, as they are written. */
  marked: Counts;
  /** Words with a dot after them, as they are written. */
  dotted: Counts;
  /** Those of `dotted` that end a segment. */
  final: Counts;
  /** Those of `dotted` that a comma, a digit or lower case follows. */
  continued: Counts;
}

/** Finds a language's settings from the given segments of a text whose words are raw chunks. */
export function discoverSettings(
  chunks: Text,
  segments: readonly Range[],
  language: string,
): TokenizerSettings {
  const evidence = gatherEvidence(chunks, segments, language);
  const known = conventionsOf(language);
  const wholeWords = [...known.wholeWords, ...discoverAbbreviations(evidence, language)];
  // Where the clitics are known, so is all else about apostrophes and numbers.
  if (known.suffixes.length > 0) return { ...known, wholeWords };

  const { words, marked } = evidence;
  const prefixes = discoverElisions(marked, words, language);
  const initial = edgeApostrophes(words, /^'(?=\p{L})/u, prefixes);
  const final = edgeApostrophes(words, /(?<=\p{L})'$/u, prefixes);
  return {
    ...known,
    wholeWords: [...wholeWords, ...initial.words, ...final.words],
    prefixes,
    han: discoverHanCharacters(chunks.forms),
    suffixes: discoverHyphenClitics(marked, words),
    ordinalDots: writesOrdinalDots(evidence),
    initialApostrophes: initial.isLetter,
    finalApostrophes: final.isLetter,
  };
}

/** [chunk] how often it is seen: at all, at the end of a segment, and before what continues one. */
interface Sightings {
  counts: Int32Array;
  finals: Int32Array;
  continuations: Int32Array;
}

function sightChunks({ forms, words, starts }: Text, segments: readonly Range[]): Sightings {
  const continues = new Uint8Array(forms.map((form) => Number(/^[\p{Ll}\d]/u.test(form))));
  const [counts, finals, continuations] = [0, 0, 0].map(() => new Int32Array(forms.length));
  const sight = (first: number, last: number): void => {
    // In text that is all in lower case, a small letter continues nothing.
    const isCased = continues[words[first]] ^ 1;
    for (let chunk = first; chunk < last; chunk++) {
      counts[words[chunk]]++;
      continuations[words[chunk]] += continues[words[chunk + 1]] & isCased;
    }
    counts[words[last]]++;
    finals[words[last]]++;
  };
  for (const { first, end } of segments) {
    for (let segment = first; segment < end; segment++)
      if (starts[segment + 1] > starts[segment]) sight(starts[segment], starts[segment + 1] - 1);
  }
  return { counts, finals, continuations };
}

function gatherEvidence(chunks: Text, segments: readonly Range[], language: string): Evidence {
  const { counts, finals, continuations } = sightChunks(chunks, segments);
  const [words, marked, dotted, final, continued] = [0, 0, 0, 0, 0].map(() => new Counts());
  chunks.forms.forEach((chunk, form) => {
    const match = counts[form] > 0 && CORE.exec(cleanSpelling(chunk));
    if (!match) return;
    const { 0: whole, 1: word, 2: dot } = match;
    words.add(lowerCase(word, language), counts[form]);
    if (/['-]/.test(word)) marked.add(word, counts[form]);
    if (!dot) return;
    dotted.add(word, counts[form]);
    if (finals[form] > 0) final.add(word, finals[form]);
    const next = match.input.slice(match.index + whole.length);
    const times = next === "" ? continuations[form] : next[0] === "," ? counts[form] : 0;
    if (times > 0) continued.add(word, times);
  });
  return { words, marked, dotted, final, continued };
}

/** An abbreviation is short, seldom lacks its dot, and stands inside sentences. */
function discoverAbbreviations(evidence: Evidence, language: string): string[] {
  const { words, dotted, final, continued } = evidence;
  const found = dotted.where((word, count) => {
    if (count < 2 || !/^[\p{L}\p{M}]{1,6}$/u.test(word)) return false;
    const dottedShare = count / words.of(lowerCase(word, language));
    if (continued.of(word) >= Math.max(2, count / 4)) {
      return dottedShare > 0.5 || continued.of(word) > 0.8 * count;
    }
    const isTitle = /^\p{Lu}\p{L}{1,3}$/u.test(word) && final.of(word) <= count / 20;
    return isTitle && count >= 3 && dottedShare > 0.6;
  });
  return found.filter((word) => !/^\p{Lu}$/u.test(word)).map((word) => `${word}.`);
}

function writesOrdinalDots({ dotted, final, continued }: Evidence): boolean {
  const numbers = dotted.where((word) => /^\d\d?$/.test(word));
  const [all, atEnd, inside] = [dotted, final, continued].map((counts) =>
    numbers.reduce((sum, number) => sum + counts.of(number), 0),
  );
  return inside >= 2 && inside > all / 20 && atEnd < all / 2;
}

/** Quotation marks fall on any word; a letter falls on the same words each time. */
function edgeApostrophes(
  all: Counts,
  edge: RegExp,
  prefixes: readonly string[],
): { words: string[]; isLetter: boolean } {
  const edged = all.where((key) => key.includes("'") && edge.test(key) && !prefixes.includes(key));
  const words = edged.filter((key) => all.of(key) > Math.max(1, 2 * all.of(key.replace(edge, ""))));
  const total = (keys: string[]): number => keys.reduce((sum, key) => sum + all.of(key), 0);
  const areMost = total(words) > total(edged) / 2;
  return {
    // Among many quotations, a rare word may be quoted each time by chance.
    words: areMost ? words : words.filter((key) => all.of(key) >= 10),
    isLetter: areMost && words.length >= LETTER_APOSTROPHE_WORDS,
  };
}

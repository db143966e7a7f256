// Stored models and lexicons are indexed by these keys, so the key of a word must never change.
import { Interner } from "./form-index.ts";

const PLAIN_ASCII = /^[ -~]*$/;
const SOFT_HYPHENS_AND_DIRECTION_MARKS =
  /[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const APOSTROPHES = /[‘’ʼʻ]/g;
const DOTLESS_I_LANGUAGES = /^(?:tr|tur|az|aze|crh|gag)(?![a-z])/i;

/** No alphabet has a Cyrillic vowel with an acute accent: it marks stress, in any language. */
const CYRILLIC_STRESS = /(?<=[аеёиіїоуыэюяєъѣ])\u0301/gi;

/**
 * Marks of length, stress and tone that dictionaries write and running text does not, as patterns
 * over decomposed text. None matches a mark that makes a letter of the language's alphabet.
 */
const DICTIONARY_MARKS: readonly (readonly [languages: string, marks: RegExp])[] = [
  ["la lat", /[\u0304\u0306\u0308\u0361]/g],
  ["grc", /[\u0304\u0306]/g],
  ["ang goh osx odt ofs", /[\u0304\u0307]/g],
  ["ru rus uk ukr be bel rue", /(?<=[а-яєіѣ]\p{M}{0,3})[\u0300\u0301]/giu],
  // The pronoun ѝ keeps its accent.
  ["bg bul", /(?<=[аеоуъюя]|.и|и(?=..))[\u0300\u0301]/gi],
  [
    "sh hbs sr srp hr hrv bs bos cnr",
    /(?<=[aeiourаеиоур]\p{M}{0,3})[\u0300-\u0304\u030f\u0311]/giu,
  ],
  ["sl slv", /(?<=[aeiour]\p{M}{0,3})[\u0300-\u0302\u0304\u030f\u0311\u0323]/giu],
  ["lt lit", /(?<=i)\u0307|[\u0300\u0301\u0303]/g],
  // Running text marks stress on the last letter alone.
  ["it ita", /[\u0300\u0301](?=\p{L})/gu],
  ["tl tgl fil ceb hil ilo bcl war", /[\u0300-\u0302]/g],
  ["ha hau", /[\u0300-\u0302\u0304\u0303]/g],
  ["ar ara arb arz ary apc ajp fa fas pes prs ur urd ps pus", /[\u0640\u064b-\u0652\u0670]/g],
  ["he heb hbo", /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]/g],
  ["hy hye xcl", /[\u055b\u055c\u055e]/g],
];

const marksByLanguage = new Map<string, RegExp | null>();

function marksOf(language: string): RegExp | null {
  let marks = marksByLanguage.get(language);
  if (marks === undefined) {
    const [code] = language.toLowerCase().split(/[-_]/);
    marks = DICTIONARY_MARKS.find(([codes]) => codes.split(" ").includes(code))?.[1] ?? null;
    marksByLanguage.set(language, marks);
  }
  return marks;
}

/** A word without the differences that come from typing and saving it. Letter case is kept. */
export function cleanSpelling(form: string): string {
  if (PLAIN_ASCII.test(form)) return form;
  return form
    .replace(SOFT_HYPHENS_AND_DIRECTION_MARKS, "")
    .normalize("NFC")
    .replace(APOSTROPHES, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\u00a0\u202f]/g, " ");
}

/** Lower case by the language's own rules. */
export function lowerCase(form: string, language: string = ""): string {
  return DOTLESS_I_LANGUAGES.test(language)
    ? form.replaceAll("İ", "i").replaceAll("I\u0307", "i").replaceAll("I", "ı").toLowerCase()
    : form.toLowerCase();
}

/** Printable ASCII and the Latin letters up to U+017F: in NFC, and with nothing to clean. */
const PLAIN_LATIN = /^[ -~\u00c0-\u017f]*$/;

/**
 * The key under which a dictionary lists a word: its clean spelling without the marks that only
 * dictionaries write, so that *famae* finds *fāmae*. Letter case is kept.
 */
export function dictionaryKey(form: string, language: string = ""): string {
  const marks = marksOf(language);
  if ((marks ? PLAIN_ASCII : PLAIN_LATIN).test(form)) return form;
  const clean = cleanSpelling(form).replace(CYRILLIC_STRESS, "");
  if (!marks) return clean;
  // A word that is nothing but a mark stays as it is.
  return clean.normalize("NFD").replace(marks, "").normalize("NFC") || clean;
}

/** The key that all spellings and cases of a word share. */
export function wordKey(form: string, language: string = ""): string {
  return lowerCase(dictionaryKey(form, language), language);
}

/** Numbers the keys of some forms, after those that `keys` has. `keyOfForm` is [form]. */
export function numberKeys(
  forms: readonly string[],
  language: string,
  keys: Interner = new Interner(),
): { keys: Interner; keyOfForm: Int32Array } {
  return {
    keys,
    keyOfForm: new Int32Array(forms.map((form) => keys.intern(wordKey(form, language)))),
  };
}

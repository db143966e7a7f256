import { dictionaryKey, lowerCase } from "@treegraft/core";
import type { Corpus } from "@treegraft/corpus";
import type { WordKnowledge } from "../features/word-atoms.ts";
import { buildWordTable, type WordTable } from "../features/word-table.ts";
import { findEdit } from "./edit.ts";
import { type EditExample, learnEndings } from "./endings.ts";
import { Guesser, type LemmaRules, type LemmatiserData } from "./lemmatiser.ts";

/** What a dictionary says: rows of a form, its lemma and its tag, as columns of look-up keys. */
export interface ListedLemmas {
  forms: readonly string[];
  lemmas: readonly string[];
  tags: readonly string[];
}

export interface LemmaSources {
  /** The model's own, whose dictionary has further words that exist. */
  knowledge: WordKnowledge;
  /** Their lemmas overrule the dictionary's. With or without lemmas, they show what is common. */
  corpora: readonly Corpus[];
  listed: ListedLemmas;
  /** The tags that the model can give. */
  tags: readonly string[];
}

/** In bits, like the costs of edits. A known lemma of the right tag costs nothing. */
const COSTS: LemmatiserData["costs"] = { unchanged: 3, word: 3, unseen: 6 };
/** Inflection tables list rare forms as often as common ones, so a form of the text counts more. */
const UNATTESTED_WEIGHT = 0.2;
/** Beyond this many examples for a tag, only a sample of the unattested ones teaches endings. */
const MAX_EXAMPLES = 100_000;
const LONGEST_WORD = 64;
/** Dictionaries seldom tell these tags apart, so they share rules unless a corpus has both. */
const CONFUSED_TAGS = [
  ["VERB", "AUX"],
  ["PRON", "DET"],
];
/** Tags whose words keep their capitals unless examples say otherwise. */
const AS_WRITTEN = ["PROPN", "SYM", "X"];

/** For each form, its lemmas with how often a corpus has each; 0 for those that are only listed. */
type Readings = Map<string, [lemma: string, count: number][]>;

/** Learns lemma rules, unless no source gives any word a lemma other than itself. */
export function trainLemmatiser(sources: LemmaSources): LemmatiserData | undefined {
  const { knowledge, corpora } = sources;
  const readings = gatherReadings(sources);
  const inflects = (byForm: Readings): boolean =>
    [...byForm].some(([form, lemmas]) => lemmas.some(([lemma]) => lemma !== form));
  if (![...readings.values()].some(inflects)) return undefined;

  const counts = countWords(corpora, knowledge.language);
  const shared = { words: wordSet(counts.keys()), costs: COSTS };
  const rules = [...new Set(readings.values())].map((byForm) => {
    const tags = [...readings.keys()].filter((tag) => readings.get(tag) === byForm);
    return learnRules(tags, chooseLemmas(byForm, counts), counts, shared, knowledge);
  });
  return { rules, ...shared };
}

function gatherReadings({ knowledge, corpora, listed, tags }: LemmaSources): Map<string, Readings> {
  const byTag = new Map(tags.map((tag): [string, Readings] => [tag, new Map()]));
  const add = (tag: string, form: string, lemma: string, count: number): void => {
    const readings = byTag.get(tag);
    if (!readings || Math.max(form.length, lemma.length) > LONGEST_WORD) return;
    if (lemma.includes("\t") || lemma.includes("\n")) return;
    const lemmas = readings.get(form);
    const known = lemmas?.find(([each]) => each === lemma);
    if (known) known[1] += count;
    else if (!lemmas?.push([lemma, count])) readings.set(form, [[lemma, count]]);
  };
  for (const { forms, words, lemmas, tags: layer } of corpora) {
    if (lemmas.names.length === 0) continue;
    const keys = forms.map((form) => dictionaryKey(form, knowledge.language));
    for (let word = 0; word < words.length; word++) {
      const [tag, lemma] = [layer.values[word], lemmas.values[word]];
      if (tag >= 0 && lemma >= 0) add(layer.names[tag], keys[words[word]], lemmas.names[lemma], 1);
    }
  }
  for (const [main, other] of CONFUSED_TAGS) {
    const readings = byTag.get(main);
    if (readings && byTag.get(other)?.size === 0) byTag.set(other, readings);
  }
  for (const [row, tag] of listed.tags.entries())
    add(tag, listed.forms[row], listed.lemmas[row], 0);
  return byTag;
}

/** How often each key is in the corpora. A capitalised word counts for its lower case too. */
function countWords(corpora: readonly Corpus[], language: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { forms, words } of corpora) {
    const byForm = new Int32Array(forms.length);
    for (const form of words) byForm[form]++;
    for (const [form, count] of byForm.entries()) {
      const key = dictionaryKey(forms[form], language);
      for (const each of new Set([key, lowerCase(key, language)])) {
        if (count > 0) counts.set(each, (counts.get(each) ?? 0) + count);
      }
    }
  }
  return counts;
}

/** One lemma for each form: the one it has most often, or else the one whose forms are commonest. */
function chooseLemmas(readings: Readings, counts: Map<string, number>): Map<string, string> {
  const frequencies = new Map<string, number>();
  for (const [form, lemmas] of readings) {
    const share = (counts.get(form) ?? 0) / lemmas.length;
    if (share === 0) continue;
    for (const [lemma] of lemmas) frequencies.set(lemma, (frequencies.get(lemma) ?? 0) + share);
  }
  const frequencyOf = (lemma: string): number => frequencies.get(lemma) ?? 0;
  const chosen = new Map<string, string>();
  for (const [form, lemmas] of readings) {
    lemmas.sort((a, b) => b[1] - a[1] || frequencyOf(b[0]) - frequencyOf(a[0]));
    chosen.set(form, lemmas[0][0]);
  }
  return chosen;
}

function learnRules(
  tags: string[],
  lemmas: Map<string, string>,
  counts: Map<string, number>,
  shared: Omit<LemmatiserData, "rules">,
  knowledge: WordKnowledge,
): LemmaRules {
  const lower = (word: string): string => lowerCase(word, knowledge.language);
  const capitalised = [...lemmas.values()].filter((lemma) => lemma !== lower(lemma)).length;
  const keepsCase = lemmas.size > 0 ? capitalised > lemmas.size / 2 : AS_WRITTEN.includes(tags[0]);

  const step = Math.ceil(lemmas.size / MAX_EXAMPLES);
  const examples: EditExample[] = [];
  let index = 0;
  for (const [form, lemma] of lemmas) {
    const isAttested = counts.has(form);
    const isVariant = !keepsCase && form !== lower(form) && lemmas.has(lower(form));
    if (isVariant || (!isAttested && index++ % step !== 0)) continue;
    examples.push({
      form: keepsCase ? form : lower(form),
      edit: findEdit(lower(form), lower(lemma)),
      weight: isAttested ? 1 : UNATTESTED_WEIGHT,
    });
  }
  const rules: LemmaRules = {
    tags,
    keepsCase,
    ...learnEndings(examples),
    lemmas: wordSet(new Set(lemmas.values())),
    exceptions: wordSet([]),
  };

  const guesser = new Guesser(rules, shared, knowledge);
  const isMissed = (form: string): boolean =>
    lemmas.has(form) && guesser.byEnding(form) !== lemmas.get(form);
  // A capitalised form that is not listed gets the lemma of its lower case.
  const missed = [...lemmas].filter(
    ([form]) => isMissed(form) || (form !== lower(form) && isMissed(lower(form))),
  );
  // A table has room for only so many different edits, so those of common words come first.
  missed.sort(([first], [second]) => (counts.get(second) ?? 0) - (counts.get(first) ?? 0));
  const exceptions = buildWordTable(missed.map(([form, lemma]) => [form, findEdit(form, lemma)]));
  return { ...rules, exceptions };
}

function wordSet(words: Iterable<string>): WordTable {
  return buildWordTable(Array.from(words, (word) => [word, ""]));
}

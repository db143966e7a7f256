import { dictionaryKey, lowerCase } from "@treegraft/core";
import * as z from "zod/mini";
import type { WordKnowledge } from "../features/word-atoms.ts";
import { findLabel, type WordTable, wordTableSchema } from "../features/word-table.ts";
import { applyEdit, type Edit, parseEdit } from "./edit.ts";

/** How the words of one tag get their lemmas. */
export interface LemmaRules {
  /** The tags that these rules serve. */
  tags: string[];
  /** Whether lemmas keep their capitals, as names and German nouns do. */
  keepsCase: boolean;
  /** The edits that may apply to unseen words. */
  edits: string[];
  /** From an ending to likely edits, as pairs of an index into `edits` and a cost: "3 0 1 5". */
  endings: WordTable;
  /** The lemmas that are known to have this tag. */
  lemmas: WordTable;
  /** From a form to its edit, where the endings would choose another. */
  exceptions: WordTable;
}

export interface LemmatiserData {
  rules: LemmaRules[];
  /** Words that exist, with any tag, beside those of the model's dictionary. */
  words: WordTable;
  /** What is added to an edit's cost, by what is known of the lemma that it makes. */
  costs: { unchanged: number; word: number; unseen: number };
}

export const lemmatiserSchema: z.ZodMiniType<LemmatiserData> = z.object({
  rules: z.array(
    z.object({
      tags: z.array(z.string()),
      keepsCase: z.boolean(),
      edits: z.array(z.string()),
      endings: wordTableSchema,
      lemmas: wordTableSchema,
      exceptions: wordTableSchema,
    }),
  ),
  words: wordTableSchema,
  costs: z.object({ unchanged: z.number(), word: z.number(), unseen: z.number() }),
});

export const LONGEST_ENDING = 9;
/** Almost any shorter string is a word, so finding it says nothing. */
const SHORTEST_WORD = 3;
/** Lemmas remembered for each tag before starting afresh. */
const CAPACITY = 50_000;
/** Letters that a word's key spells as an apostrophe. */
const GLOTTAL_STOP = /[ʼʻ]/;

/** Finds the lemma of a tagged word: a listed one, or else the cheapest that its ending offers. */
export class Lemmatiser {
  readonly #data: LemmatiserData;
  readonly #knowledge: WordKnowledge;
  readonly #byTag = new Map<string, { guess?: Guesser; remembered: Map<string, string> }>();

  constructor(data: LemmatiserData, knowledge: WordKnowledge) {
    this.#data = data;
    this.#knowledge = knowledge;
  }

  lemmaOf(form: string, tag: string): string {
    let state = this.#byTag.get(tag);
    if (!state) {
      const rules = this.#data.rules.find(({ tags }) => tags.includes(tag));
      const guess = rules && new Guesser(rules, this.#data, this.#knowledge);
      state = { guess, remembered: new Map() };
      this.#byTag.set(tag, state);
    }
    let lemma = state.remembered.get(form);
    if (lemma === undefined) {
      // A slice that is kept would keep all the text that it was cut from.
      const copy = ` ${form}`.slice(1);
      const key = dictionaryKey(copy, this.#knowledge.language);
      lemma = state.guess ? (state.guess.listed(key) ?? state.guess.byEnding(key)) : key;
      if (lemma.trim() === "") lemma = copy;
      lemma = lemma.replaceAll("'", GLOTTAL_STOP.exec(form)?.[0] ?? "'");
      if (state.remembered.size === CAPACITY) state.remembered.clear();
      state.remembered.set(copy, lemma);
    }
    return lemma;
  }
}

/** Applies one tag's rules to words' keys. */
export class Guesser {
  readonly #rules: LemmaRules;
  readonly #data: Omit<LemmatiserData, "rules">;
  readonly #language: string;
  readonly #dictionary: WordTable | undefined;
  readonly #edits: (Edit | undefined)[];
  readonly #choices = new Map<string, number[]>();

  constructor(
    rules: LemmaRules,
    data: Omit<LemmatiserData, "rules">,
    { language, tables }: WordKnowledge,
  ) {
    this.#rules = rules;
    this.#data = data;
    this.#language = language;
    this.#dictionary = tables.dictionary;
    this.#edits = rules.edits.map(parseEdit);
  }

  listed(key: string): string | undefined {
    const edit = findLabel(this.#rules.exceptions, key);
    if (edit !== undefined) return applyEdit(parseEdit(edit), key);
    const lower = lowerCase(key, this.#language);
    return lower === key || this.#rules.keepsCase ? undefined : this.listed(lower);
  }

  byEnding(key: string): string {
    const { costs } = this.#data;
    const lower = lowerCase(key, this.#language);
    // Capitals inside a word are its own, as in an acronym, unless it is known without them.
    const isAcronym = key.slice(1) !== lower.slice(1) && !this.#exists(lower);
    const form = this.#rules.keepsCase || isAcronym ? key : lower;
    const choices = this.#choicesFor(form);
    let best = { lemma: form, cost: Number.POSITIVE_INFINITY };
    for (let at = 0; at < choices.length && choices[at + 1] < best.cost; at += 2) {
      const edit = this.#edits[choices[at]];
      const lemma = edit && applyEdit(edit, form);
      if (lemma === undefined) continue;
      let cost = choices[at + 1];
      if (!has(this.#rules.lemmas, lemma)) {
        if (lemma === form) cost += costs.unchanged;
        else cost += this.#exists(lemma) ? costs.word : costs.unseen;
      }
      if (cost < best.cost) best = { lemma, cost };
    }
    return best.lemma;
  }

  #exists(word: string): boolean {
    return (
      word.length >= SHORTEST_WORD && (has(this.#data.words, word) || has(this.#dictionary, word))
    );
  }

  /** The edits of the form's longest known ending, cheapest first. */
  #choicesFor(form: string): number[] {
    let label: string | undefined;
    const longest = Math.max(0, form.length - LONGEST_ENDING);
    for (let start = longest; label === undefined && start <= form.length; start++) {
      label = findLabel(this.#rules.endings, form.slice(start));
    }
    if (!label) return [];
    const choices = this.#choices.get(label) ?? label.split(" ").map(Number);
    this.#choices.set(label, choices);
    return choices;
  }
}

function has(table: WordTable | undefined, word: string): boolean {
  return table !== undefined && findLabel(table, word) !== undefined;
}

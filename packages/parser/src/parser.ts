import { Interner, type Range } from "@treegraft/core";
import { UNKNOWN } from "@treegraft/corpus";
import type { ParserData } from "./data.ts";
import { BINDING, type Hints } from "./decoder.ts";
import type { ParserInput } from "./features/sentence-table.ts";
import { assemble, type Machinery } from "./machinery.ts";
import { joinIntoTree, type Roots, type ScoredHeads } from "./tree.ts";
import { headsWithin, windowsOf } from "./windows.ts";

/** A tree with one root. Every list has an entry for each word. */
export interface Parse {
  /** Counted from 1; 0 for the root. */
  heads: Int32Array;
  relations: string[];
  /** The input's tags, or the rivals that took their place. */
  tags: ParserInput["tags"];
  /** The heads' score. The difference between two trees of a sentence is roughly their log odds. */
  score: number;
  /** On request, roughly how likely each head is to be right. */
  confidence?: Float32Array;
}

/** Another tag for a word, which it gets if the tree's score then rises by more than `cost`. */
export interface RivalTag {
  word: number;
  tag: string;
  cost: number;
}

export interface ParseOptions {
  confidence?: boolean;
  /** Heads to prefer, with a bonus in log odds. The input's own `heads` take their place. */
  hints?: Hints;
  /** Tried in turn, each by one more search. */
  rivals?: readonly RivalTag[];
}

interface Search {
  hints?: Hints;
  /** [word] to be filled in. */
  confidence?: Float32Array;
  /** Whether the last search was of the same words. */
  isRetagged?: boolean;
}

interface Found {
  input: ParserInput;
  tree: ScoredHeads;
  confidence?: Float32Array;
}

/** The difference of stored scores at which odds grow by a factor of e. */
const SCALE = 80;

export class Parser {
  readonly #machinery: Machinery;
  readonly #relations: Interner;
  readonly #roots: Roots;
  readonly #surplus: number;

  constructor(data: ParserData) {
    this.#machinery = assemble(data, data.weights);
    this.#roots = data.roots;
    this.#surplus = data.algorithm === "transition" ? 8 : 1;
    this.#relations = new Interner(data.relations);
  }

  parse(given: ParserInput, options: ParseOptions = {}): Parse {
    const windows = windowsOf(given.tags);
    const search = (input: ParserInput): Found => {
      const confidence = options.confidence ? new Float32Array(input.words.length) : undefined;
      const isRetagged = input !== given && windows.length === 1;
      const [tree] = this.#findHeads(input, windows, 1, { ...options, confidence, isRetagged });
      return { input, tree, confidence };
    };
    let best = search(given);
    let last = best;
    for (const { word, tag, cost } of options.rivals ?? []) {
      last = search({ ...given, tags: best.input.tags.with(word, tag) });
      if (last.tree.score - best.tree.score > cost) best = last;
    }
    // The labeller must not read the tag of a trial that failed.
    if (last !== best) this.#machinery.table.load(best.input, windows[0].first, windows[0].end);
    const parse = this.#label(best.input, windows, best.tree);
    return best.confidence ? { ...parse, confidence: best.confidence } : parse;
  }

  /** Up to `count` different trees, best first. */
  kBest(input: ParserInput, count: number): Parse[] {
    const windows = windowsOf(input.tags);
    // Several sequences of transitions build the same tree, so the search has to find more.
    return this.candidates(input, count * this.#surplus)
      .slice(0, count)
      .map((analysis) => this.#label(input, windows, analysis));
  }

  /** As `kBest`, without relations. `hints` steer the search and the order, but not the scores. */
  candidates(input: ParserInput, count: number, hints?: Hints): ScoredHeads[] {
    const seen = new Set<string>();
    return this.#findHeads(input, windowsOf(input.tags), count, { hints }).filter(
      ({ heads }) => seen.size < seen.add(heads.join()).size,
    );
  }

  /** The score of each of some whole trees of one sentence. */
  scoreTrees(input: ParserInput, trees: readonly Int32Array[]): number[] {
    const { table, decoder } = this.#machinery;
    const totals = trees.map(() => 0);
    for (const window of windowsOf(input.tags)) {
      table.load(input, window.first, window.end);
      const scores = decoder.score(trees.map((heads) => headsWithin(heads, window, 0)));
      for (const [tree, score] of scores.entries()) totals[tree] += score / SCALE;
    }
    return totals;
  }

  /** The n-th analysis of a sentence joins the n-th of each of its windows. */
  #findHeads(
    input: ParserInput,
    windows: readonly Range[],
    count: number,
    { hints, confidence, isRetagged }: Search,
  ): ScoredHeads[] {
    const { table, decoder } = this.#machinery;
    const wanted = input.heads ?? hints?.heads;
    const bonus = hints && !input.heads ? Math.min(hints.bonus * SCALE, BINDING) : BINDING;
    const analyses: ScoredHeads[] = [{ heads: new Int32Array(input.words.length), score: 0 }];
    for (const window of windows) {
      const { first, end } = window;
      table.load(input, first, end, isRetagged);
      const found = decoder.decode(count, wanted && { heads: headsWithin(wanted, window), bonus });
      confidence?.set(
        decoder.logOdds(found[0].heads).map((odds) => 1 / (1 + Math.exp(-odds))),
        first,
      );
      while (analyses.length < found.length)
        analyses.push(structuredClone(analyses.at(-1) ?? found[0]));
      for (const [rank, analysis] of analyses.entries()) {
        const { heads, score } = found[Math.min(rank, found.length - 1)];
        for (let word = 0; word < heads.length; word++)
          analysis.heads[first + word] = heads[word] === 0 ? 0 : first + heads[word];
        analysis.score += score / SCALE;
      }
    }
    for (const { heads } of analyses) joinIntoTree(heads, input.heads, this.#roots);
    return analyses;
  }

  #label(input: ParserInput, windows: readonly Range[], { heads, score }: ScoredHeads): Parse {
    const { table, labeller } = this.#machinery;
    const relations: string[] = [];
    for (const window of windows) {
      const { first, end } = window;
      if (windows.length > 1) table.load(input, first, end);
      const ids = new Int32Array(end - first).fill(UNKNOWN);
      if (input.relations) {
        for (let word = first; word < end; word++)
          ids[word - first] = this.#relations.find(input.relations[word] ?? "");
      }
      // A word whose head is in another window is named as if that were the window's first word.
      labeller.label(windows.length > 1 ? headsWithin(heads, window, 1) : heads, ids);
      for (let word = first; word < end; word++) {
        const id = ids[word - first];
        const unnamed = heads[word] === 0 ? "root" : "dep";
        relations.push(input.relations?.[word] ?? (id < 0 ? unnamed : this.#relations.names[id]));
      }
    }
    return { heads, relations, tags: input.tags, score };
  }
}

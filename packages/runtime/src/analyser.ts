import { type Allowed, Tagger, type Tagging } from "@treegraft/models";
import { type Parse, Parser, type ParserInput, type RivalTag } from "@treegraft/parser";
import type { ModelData } from "./model-file.ts";
import { type Retagging, rivalTags } from "./retagging.ts";
import { Vocabulary } from "./vocabulary.ts";

/** What is already known of a sentence and must stand. Every list has an entry for each word. */
export interface Given {
  /** The tags that a word may have; none for any. */
  tags?: readonly (readonly string[])[];
  feats?: readonly (string | null)[];
  /** Counted from 1; 0 for the root; UNKNOWN where the parser is free. */
  heads?: ArrayLike<number>;
  relations?: readonly (string | null)[];
  entities?: readonly (string | undefined)[];
}

/** The columns that a model predicts, each with an entry for each word. */
export interface Analysis {
  tags?: string[];
  tagConfidence?: Float32Array;
  lemmas?: string[];
  heads?: Int32Array;
  relations?: string[];
  headConfidence?: Float32Array;
  entities?: string[];
}

/** The columns for which the model should also say how sure it is. */
export interface Confidences {
  tags?: boolean;
  heads?: boolean;
}

/** Runs a model's annotators in turn on the words of one sentence. */
export class Analyser {
  readonly #vocabulary: Vocabulary;
  readonly #tagger: Tagger | undefined;
  readonly #tags: readonly string[];
  readonly #parser: Parser | undefined;
  readonly #retagging: Retagging | undefined;
  readonly #recogniser: Tagger | undefined;

  constructor(data: ModelData) {
    this.#vocabulary = new Vocabulary(data);
    this.#tagger = data.tagger && new Tagger(data.tagger);
    this.#tags = data.tagger?.labels ?? [];
    this.#parser = data.parser && new Parser(data.parser);
    this.#retagging = data.parser && data.retagging;
    this.#recogniser = data.entities && new Tagger(data.entities);
  }

  analyse(forms: readonly string[], given: Given = {}, confidences: Confidences = {}): Analysis {
    if (forms.length === 0) return {};
    const words = this.#vocabulary.rowsOf(forms);
    const { atoms } = this.#vocabulary;
    const tagging = this.#tagger?.tag(atoms, words, {
      allowed: this.#allowedTags(words, given),
      confidence: confidences.tags || this.#retagging !== undefined,
    });
    const analysis: Analysis = { tags: tagging && this.#tagNames(tagging, given) };
    if (this.#parser) {
      const parse = this.#parser.parse(this.#parserInput(words, analysis.tags, given), {
        confidence: confidences.heads,
        rivals: tagging && this.#rivals(tagging, given),
      });
      analysis.tags &&= analysis.tags.map((tag, word) => parse.tags[word] ?? tag);
      analysis.heads = parse.heads;
      analysis.relations = parse.relations;
      analysis.headConfidence = parse.confidence;
    }
    if (tagging && analysis.tags && confidences.tags)
      analysis.tagConfidence = this.#tagConfidence(tagging, analysis.tags);
    if (this.#recogniser) {
      const { labels } = this.#recogniser;
      const allowed = given.entities?.map((label = "") =>
        labels.includes(label) ? [labels.indexOf(label)] : null,
      );
      const found = this.#recogniser.tag(atoms, words, { allowed }).labels;
      analysis.entities = forms.map((_, word) => given.entities?.[word] ?? labels[found[word]]);
    }
    return analysis;
  }

  /** Up to `count` trees over the tags of an analysis, best first; none without a parser. */
  kBest(forms: readonly string[], { tags }: Analysis, given: Given, count: number): Parse[] {
    const words = this.#vocabulary.rowsOf(forms);
    return this.#parser?.kBest(this.#parserInput(words, tags, given), count) ?? [];
  }

  #parserInput(words: Int32Array, predicted: string[] | undefined, given: Given): ParserInput {
    const { feats, heads, relations } = given;
    const tags = predicted ?? Array.from(words, (_, word) => given.tags?.[word][0] ?? null);
    return { atoms: this.#vocabulary.atoms, words, tags, feats, heads, relations };
  }

  #allowedTags(words: Int32Array, given: Given): Allowed[] | undefined {
    const vocabulary = this.#vocabulary;
    if (!given.tags && !vocabulary.hasOverrides) return undefined;
    return Array.from(
      words,
      (row, word) => vocabulary.tagIndices(given.tags?.[word]) ?? vocabulary.allowed[row],
    );
  }

  #tagNames({ labels }: Tagging, given: Given): string[] {
    const tags: string[] = [];
    // A given tag stands even if the model has never seen it.
    for (let word = 0; word < labels.length; word++)
      tags.push(fixedTag(given, word) ?? this.#tags[labels[word]]);
    return tags;
  }

  #rivals(tagging: Tagging, given: Given): RivalTag[] {
    const rivals = this.#retagging ? rivalTags(tagging, this.#tags, this.#retagging) : [];
    return rivals.filter(({ word }) => fixedTag(given, word) === undefined);
  }

  /** The tagger's probability of each tag, or of its own choice in place of one that it lacks. */
  #tagConfidence({ labels, probabilities }: Tagging, tags: readonly string[]): Float32Array {
    return Float32Array.from(tags, (tag, word) => {
      const label = this.#tags.includes(tag) ? this.#tags.indexOf(tag) : labels[word];
      return probabilities?.[word * this.#tags.length + label] ?? 0;
    });
  }
}

function fixedTag({ tags }: Given, word: number): string | undefined {
  return tags?.[word].length === 1 ? tags[word][0] : undefined;
}

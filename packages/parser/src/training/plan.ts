import { type Corpus, type Layer, NO_FORM, sentenceCount } from "@treegraft/corpus";
import { type WordKnowledge, wordAtoms } from "@treegraft/models";
import type { Algorithm, ParserData, ParserDesign } from "../data.ts";
import { defaultTemplates, type FeatureSet, type ParserTemplates } from "../features/templates.ts";
import type { Roots } from "../tree.ts";
import { takeInventory } from "./choices.ts";

export interface ParserOptions {
  /** Default: transition. */
  algorithm?: Algorithm;
  /** How many hypotheses the transition parser keeps; 1 is greedy. */
  beam?: number;
  /** Passes over the corpus. */
  epochs?: number;
  /** How many parsers are trained apart, as on threads of their own, and then averaged. */
  members?: number;
  /** Default: full, or delexicalized if the corpus has no forms. */
  features?: FeatureSet | ParserTemplates;
  /** Whether the default templates read FEATS, which the parser must then always be given. */
  feats?: boolean;
  /** The tags as a tagger gives them. Half of the readings of a sentence then use these. */
  otherTags?: Layer;
  /** The share of readings that leave out punctuation, which speech and old texts lack. */
  unpunctuated?: number;
  /** A parser to go on training; its algorithm and templates stay. */
  initial?: ParserData;
  /** `wordAtoms` of the corpus's forms, if they are at hand. */
  atoms?: Int32Array;
  seed?: number;
}

/** All that training a member needs, as plain data. */
export interface TrainingPlan {
  corpus: Corpus;
  otherTags?: Layer;
  unpunctuated: number;
  /** [form × WORD_ATOMS] */
  atoms: Int32Array;
  design: ParserDesign;
  initial?: ParserData["weights"];
  epochs: number;
  members: number;
  seed: number;
}

const GAP = 260;
/** The share of sentences with several roots from which they count as the scheme, not as slips. */
const SEVERAL_ROOTS = 0.2;

export function planTraining(
  corpus: Corpus,
  knowledge: WordKnowledge,
  options: ParserOptions = {},
): TrainingPlan {
  const {
    initial,
    otherTags,
    unpunctuated = 0,
    epochs = 8,
    members = 1,
    seed = 1,
    feats = false,
  } = options;
  const algorithm = initial?.algorithm ?? options.algorithm ?? "transition";
  const hasForms = corpus.forms.some((form) => form !== NO_FORM);
  const features = initial?.templates ?? options.features ?? (hasForms ? "full" : "delexicalized");
  const missing = (["dictionary", "cluster1", "cluster2", "cluster3"] as const).filter(
    (name) => !knowledge.tables[name],
  );
  const design: ParserDesign = {
    algorithm,
    beam: options.beam ?? initial?.beam ?? 8,
    gap: GAP,
    roots: initial?.roots ?? rootsIn(corpus),
    templates:
      typeof features === "string"
        ? defaultTemplates(algorithm, features, feats, missing)
        : features,
    ...takeInventory(corpus, otherTags, initial),
  };
  const atoms = options.atoms ?? wordAtoms(corpus.forms, knowledge);
  return {
    corpus,
    otherTags,
    unpunctuated,
    atoms,
    design,
    initial: initial?.weights,
    epochs,
    members,
    seed,
  };
}

function rootsIn(corpus: Corpus): Roots {
  const { starts, heads } = corpus;
  let several = 0;
  for (let sentence = 0; sentence < sentenceCount(corpus); sentence++) {
    const own = heads.subarray(starts[sentence], starts[sentence + 1]);
    if (own.indexOf(0) !== own.lastIndexOf(0)) several++;
  }
  return several > SEVERAL_ROOTS * sentenceCount(corpus) ? "several" : "one";
}

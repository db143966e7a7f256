import * as z from "zod/mini";
import { type PackedWeights, packedWeightsSchema } from "../features/weights.ts";
import { CachingScorer } from "./caching-scorer.ts";
import { Lattice, transitionCount } from "./lattice.ts";

/** A trained sequence labeller. A CRF and an HMM differ in how they are trained, not in this. */
export interface TaggerData {
  labels: string[];
  templates: string[];
  weights: PackedWeights;
  order: 1 | 2;
  /** Log scores, laid out as the lattice wants them; -Infinity forbids a transition. */
  transitions: Float32Array;
}

export const MAX_LABELS = 1024;

export const taggerSchema: z.ZodMiniType<TaggerData> = z
  .object({
    labels: z.array(z.string()).check(z.minLength(1), z.maxLength(MAX_LABELS)),
    templates: z.array(z.string().check(z.maxLength(200))).check(z.maxLength(1000)),
    weights: packedWeightsSchema,
    order: z.literal([1, 2]),
    transitions: z.instanceof(Float32Array),
  })
  .check(
    z.refine(
      ({ labels, weights, order, transitions }) =>
        weights.width === labels.length &&
        transitions.length === transitionCount(labels.length, order),
    ),
  );

/** The labels that a word may take, as indices; null for any. */
export type Allowed = readonly number[] | null;

export interface Tagging {
  /** [position] indices into the tagger's labels. */
  labels: Int32Array;
  /** [position × label] with `confidence`; valid until the next call. */
  probabilities?: Float64Array;
}

export interface TaggingOptions {
  /** [position] */
  allowed?: readonly Allowed[];
  confidence?: boolean;
}

/** Labels that score this far below a word's best add nothing to a sum over paths. */
const SUM_BEAM = 8;
const LEAST_PATH_BEAM = 4;

/** The beam for sums over paths. Where transitions are forbidden, any label may be needed. */
export function pruningBeam(transitions: Float32Array): number {
  return transitions.includes(Number.NEGATIVE_INFINITY) ? Number.POSITIVE_INFINITY : SUM_BEAM;
}

/** The best path needs only the labels that a transition could lift to the top: often just one. */
function pathBeam(transitions: Float32Array): number {
  const sorted = transitions.toSorted();
  const spread = sorted[sorted.length - 1] - sorted[0];
  return Math.min(Math.max(spread + 1, LEAST_PATH_BEAM), pruningBeam(transitions));
}

export class Tagger {
  readonly labels: readonly string[];
  readonly #scorer: CachingScorer;
  readonly #lattice: Lattice;
  readonly #pathBeam: number;
  readonly #sumBeam: number;
  readonly #anyLabel: number[];

  constructor({ labels, templates, weights, order, transitions }: TaggerData) {
    this.labels = labels;
    this.#anyLabel = [...labels.keys()];
    this.#scorer = new CachingScorer(templates, weights);
    this.#lattice = new Lattice(labels.length, order);
    this.#lattice.setTransitions(transitions);
    this.#pathBeam = pathBeam(transitions);
    this.#sumBeam = pruningBeam(transitions);
  }

  /** Labels one sentence. `words` are its rows in `atoms`, which is [form × WORD_ATOMS]. */
  tag(atoms: Int32Array, words: Int32Array, { allowed, confidence }: TaggingOptions = {}): Tagging {
    const lattice = this.#lattice;
    const labels = new Int32Array(words.length);
    this.#scorer.load(atoms, words);
    this.#fillLattice(words.length, allowed, this.#pathBeam);
    lattice.viterbi(labels);
    if (!confidence) return { labels };
    this.#fillLattice(words.length, allowed, this.#sumBeam);
    lattice.forwardBackward();
    return { labels, probabilities: lattice.marginals };
  }

  #fillLattice(length: number, allowed: TaggingOptions["allowed"], beam: number): void {
    this.#lattice.clear(length);
    for (let position = 0; position < length; position++) {
      const labels = this.#scorer.score(position, allowed?.[position] ?? this.#anyLabel, beam);
      this.#lattice.add(this.#scorer.scores, 0, labels, beam);
    }
  }
}

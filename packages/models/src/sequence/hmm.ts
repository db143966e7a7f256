// A hidden Markov model whose emissions are log-linear in a word's features (Berg-Kirkpatrick et
// al. 2010), of first order or, as in Li, Graça & Taskar 2012, of second. It is trained on the
// joint likelihood of the text and of all the label sequences that the constraints allow.
import { indices, quote, UsageError } from "@treegraft/core";
import { createWeights, packWeights, type Weights } from "../features/weights.ts";
import { minimise } from "../optimisers/lbfgs.ts";
import { rowBits } from "./crf.ts";
import { allowedLabels, type Examples } from "./examples.ts";
import { Lattice, transitionCount } from "./lattice.ts";
import { SequenceScorer } from "./scorer.ts";
import type { TaggerData } from "./tagger.ts";
import { WORD_TEMPLATES } from "./templates.ts";

export interface HmmOptions {
  order?: 1 | 2;
  /** They may read the word itself (`w0`) only. */
  templates?: readonly string[];
  /** EM with a few gradient steps for each M-step, or L-BFGS on the likelihood itself. */
  optimizer?: "em" | "lbfgs";
  passes?: number;
  l2?: number;
}

/** Expected counts: [form × label] for emissions; transitions as the lattice lays them out. */
interface Counts {
  emissions: Float64Array;
  transitions: Float64Array;
}

/** The model's likelihood and gradient, at a point that holds the weights, then the transitions. */
export class HmmLoss {
  readonly size: number;
  readonly weights: Weights;
  /** Log probabilities, at the point last adopted. */
  readonly transitions: Float64Array;
  /** [label] the log of the sum over the vocabulary that makes its scores probabilities. */
  readonly normalisers: Float64Array;
  readonly #examples: Examples;
  readonly #scorer: SequenceScorer;
  readonly #lattice: Lattice;
  readonly #vocabulary: Int32Array;

  constructor(examples: Examples, templates: readonly string[], order: number, bits: number) {
    const labelCount = examples.layer.names.length;
    this.weights = createWeights(bits, labelCount);
    this.transitions = new Float64Array(transitionCount(labelCount, order));
    this.normalisers = new Float64Array(labelCount);
    this.size = this.weights.values.length + this.transitions.length;
    this.#examples = examples;
    this.#scorer = new SequenceScorer(templates, this.weights);
    this.#lattice = new Lattice(labelCount, order);
    this.#vocabulary = indices(examples.text.forms.length);
  }

  /** Computes every log probability at `point`. */
  adopt(point: Float32Array): void {
    const { width, values } = this.weights;
    values.set(point.subarray(0, values.length));
    this.#scorer.score(this.#examples.atoms, this.#vocabulary);
    for (let label = 0; label < width; label++) {
      this.normalisers[label] = normalise(
        this.#scorer.scores,
        label,
        width,
        this.#vocabulary.length,
      );
    }
    this.transitions.set(point.subarray(values.length));
    for (let row = 0; row < this.transitions.length; row += width + 1)
      normalise(this.transitions, row, 1, width + 1);
  }

  /** The E-step: expected counts, and the loss of the text. */
  expect(): Counts & { loss: number } {
    const { text, layer } = this.#examples;
    const { width } = this.weights;
    const lattice = this.#lattice;
    const allowed = allowedLabels(layer);
    const emissions = new Float64Array(text.forms.length * width);
    const transitions = new Float64Array(this.transitions.length);
    let loss = 0;
    lattice.setTransitions(this.transitions);
    for (let sentence = 0; sentence + 1 < text.starts.length; sentence++) {
      const [first, end] = [text.starts[sentence], text.starts[sentence + 1]];
      lattice.clear(end - first);
      for (let word = first; word < end; word++) {
        lattice.add(
          this.#scorer.scores,
          text.words[word] * width,
          allowed(layer.values[word]),
          Number.POSITIVE_INFINITY,
        );
      }
      loss -= lattice.forwardBackward(transitions);
      for (let word = first, at = 0; word < end; word++) {
        for (let label = 0; label < width; label++)
          emissions[text.words[word] * width + label] += lattice.marginals[at++];
      }
    }
    return { emissions, transitions, loss };
  }

  /**
   * Returns the loss of `counts` as if they had been observed, and adds its gradient. For the
   * counts of the same point, that is also the gradient of the text's loss.
   */
  differentiate(counts: Counts, gradient: Float32Array): number {
    const { width, values } = this.weights;
    const { scores, rows, featureCount } = this.#scorer;
    const totals = new Float64Array(width);
    const slopes = new Float64Array(width);
    let loss = 0;
    for (let at = 0; at < counts.emissions.length; at++) totals[at % width] += counts.emissions[at];
    for (let form = 0, at = 0; form < this.#vocabulary.length; form++) {
      for (let label = 0; label < width; label++, at++) {
        loss -= counts.emissions[at] * scores[at];
        slopes[label] = totals[label] * Math.exp(scores[at]) - counts.emissions[at];
      }
      for (let feature = form * featureCount; feature < (form + 1) * featureCount; feature++) {
        for (let label = 0; label < width; label++)
          gradient[rows[feature] * width + label] += slopes[label];
      }
    }
    for (let row = 0; row < this.transitions.length; row += width + 1) {
      const total = counts.transitions
        .subarray(row, row + width + 1)
        .reduce((sum, count) => sum + count);
      for (let at = row; at <= row + width; at++) {
        loss -= counts.transitions[at] * this.transitions[at];
        gradient[values.length + at] +=
          total * Math.exp(this.transitions[at]) - counts.transitions[at];
      }
    }
    return loss;
  }
}

/** Turns `count` scores, `stride` apart, into log probabilities, and returns what it subtracted. */
function normalise(scores: Float64Array, first: number, stride: number, count: number): number {
  const end = first + count * stride;
  let best = Number.NEGATIVE_INFINITY;
  for (let at = first; at < end; at += stride) best = Math.max(best, scores[at]);
  let sum = 0;
  for (let at = first; at < end; at += stride) sum += Math.exp(scores[at] - best);
  const logSum = best + Math.log(sum);
  for (let at = first; at < end; at += stride) scores[at] -= logSum;
  return logSum;
}

const M_STEP_ITERATIONS = 8;

export function trainHmm(examples: Examples, options: HmmOptions = {}): TaggerData {
  const { order = 1, templates = WORD_TEMPLATES, optimizer = "lbfgs", l2 = 1 } = options;
  checkHmmTemplates(templates);
  const hmm = new HmmLoss(examples, templates, order, rowBits(examples, 16));
  const point = new Float32Array(hmm.size);
  if (optimizer === "lbfgs") {
    minimise(point, { l2, iterations: options.passes ?? 60 }, (at, gradient) => {
      hmm.adopt(at);
      const counts = hmm.expect();
      hmm.differentiate(counts, gradient);
      return counts.loss;
    });
  } else {
    for (let pass = 0; pass < (options.passes ?? 10); pass++) {
      hmm.adopt(point);
      const counts = hmm.expect();
      minimise(point, { l2, iterations: M_STEP_ITERATIONS }, (at, gradient) => {
        hmm.adopt(at);
        return hmm.differentiate(counts, gradient);
      });
    }
  }
  hmm.adopt(point);
  // With the normalisers moved into the transitions, the HMM decodes exactly as a CRF does.
  const base = hmm.normalisers.length + 1;
  const transitions = Float32Array.from(
    hmm.transitions,
    (score, at) => score - (hmm.normalisers[at % base] ?? 0),
  );
  return {
    labels: examples.layer.names,
    templates: [...templates],
    weights: packWeights(hmm.weights),
    order,
    transitions,
  };
}

/** Refuses a template that looks beyond the word itself. */
export function checkHmmTemplates(templates: readonly string[]): void {
  const contextual = templates.find((template) => /[wc][-+]/.test(template));
  if (contextual) {
    throw new UsageError(`An HMM cannot use the feature ${quote(contextual)}.`, {
      remedy: "Use the slot w0 alone.",
    });
  }
}

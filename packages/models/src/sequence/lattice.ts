// Sums and best paths over label sequences, of first or second order, where each position has its
// own candidate labels. It knows nothing of features: the CRF and the HMMs all run on it.

/** Stands in for a forbidden transition, so that contradictory constraints still have a path. */
const LEAST_POTENTIAL = 1e-150;

/**
 * Transitions are [history × (labelCount + 1)]. The extra label is the sentence boundary, and a
 * history is the last `order` labels, read as a number in that base.
 */
export function transitionCount(labelCount: number, order: number): number {
  return (labelCount + 1) ** (order + 1);
}

export class Lattice {
  readonly labelCount: number;
  /** The number of positions added since `clear`. */
  length = 0;
  /** [position × labelCount] after `forwardBackward`: the probability of each label. */
  marginals: Float64Array = new Float64Array(0);

  readonly #order: number;
  /** Transition potentials, that is exp(score). */
  readonly #transitions: Float64Array;
  /** What was subtracted from the scores to keep the potentials in range. */
  #shift = 0;

  // Column 0 is the opening boundary, column i + 1 is position i, and the last closes the sentence.
  /** [column + 1] where each column's candidates and nodes start. */
  #candidateStarts = new Int32Array(0);
  #nodeStarts = new Int32Array(0);
  /** [column] what its forward values were multiplied by. */
  #scales = new Float64Array(0);
  /** [candidate] */
  #labels = new Int32Array(0);
  #potentials = new Float64Array(0);
  // A node is a candidate and, in second order, the candidate before it.
  /** [node] where its history's row starts in the transitions. */
  #rows = new Int32Array(0);
  #forward = new Float64Array(0);
  #backward = new Float64Array(0);
  #bestPrevious = new Int32Array(0);

  constructor(labelCount: number, order: number = 1) {
    this.labelCount = labelCount;
    this.#order = order;
    this.#transitions = new Float64Array(transitionCount(labelCount, order)).fill(1);
  }

  /** Sets the transitions from their log scores; -Infinity forbids one. */
  setTransitions(scores: ArrayLike<number>): void {
    for (let at = 0; at < scores.length; at++) {
      this.#transitions[at] = Math.max(Math.exp(scores[at]), LEAST_POTENTIAL);
    }
  }

  /** Starts a sentence of up to `capacity` positions. */
  clear(capacity: number): void {
    if (capacity + 3 > this.#candidateStarts.length) this.#reserve(capacity * 2 + 3);
    this.length = 0;
    this.#shift = 0;
    this.#setBoundary(0);
  }

  /**
   * Adds a position whose log scores are in `scores` from `offset` on. Its candidates are the
   * `allowed` labels (all if null) that score within `beam` of the best of them.
   */
  add(scores: Float64Array, offset: number, allowed: readonly number[] | null, beam: number): void {
    const count = allowed === null ? this.labelCount : allowed.length;
    let best = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      const score = scores[offset + (allowed === null ? index : allowed[index])];
      if (score > best) best = score;
    }
    let candidate = this.#candidateStarts[++this.length];
    for (let index = 0; index < count; index++) {
      const label = allowed === null ? index : allowed[index];
      const gap = scores[offset + label] - best;
      if (gap < -beam) continue;
      this.#labels[candidate] = label;
      this.#potentials[candidate++] = gap === 0 ? 1 : Math.exp(gap);
    }
    this.#candidateStarts[this.length + 1] = candidate;
    this.#shift += best;
  }

  /** Writes the labels of the best path to `path` from `offset` on. */
  viterbi(path: Int32Array, offset: number = 0): void {
    this.#sweepForward(true);
    const last = this.length + 1;
    let node = this.#nodeStarts[last];
    for (let other = node + 1; other < this.#nodeStarts[last + 1]; other++) {
      if (this.#forward[other] > this.#forward[node]) node = other;
    }
    const base = this.labelCount + 1;
    for (let position = this.length - 1; position >= 0; position--) {
      node = this.#bestPrevious[node];
      path[offset + position] = (this.#rows[node] / base) % base;
    }
  }

  /**
   * Fills `marginals`, adds `weight` times each transition's expected count to `transitionCounts`,
   * and returns the log of the sum over all paths.
   */
  forwardBackward(transitionCounts: Float64Array | null = null, weight: number = 1): number {
    const logSum = this.#sweepForward(false);
    const { labelCount, marginals } = this;
    const nodeStarts = this.#nodeStarts;
    const labels = this.#labels;
    const forward = this.#forward;
    const backward = this.#backward;
    const transitions = this.#transitions;
    const last = this.length + 1;
    marginals.fill(0, 0, this.length * labelCount);
    backward.fill(1, nodeStarts[last], nodeStarts[last + 1]);

    for (let column = last; column > 0; column--) {
      const first = this.#candidateStarts[column];
      const count = this.#candidateStarts[column + 1] - first;
      const scale = this.#scales[column];
      for (let node = nodeStarts[column]; node < nodeStarts[column + 1];) {
        for (let candidate = first; candidate < first + count; candidate++, node++) {
          if (column < last)
            marginals[(column - 1) * labelCount + labels[candidate]] +=
              forward[node] * backward[node];
          backward[node] *= this.#potentials[candidate] * scale;
        }
      }
      const groups = this.#groupCount(column);
      for (let node = nodeStarts[column - 1], group = 0; node < nodeStarts[column]; node++) {
        const next = nodeStarts[column] + group * count;
        const row = this.#rows[node];
        const share = forward[node] * weight;
        let sum = 0;
        for (let index = 0; index < count; index++) {
          const transition = row + labels[first + index];
          const onwards = transitions[transition] * backward[next + index];
          sum += onwards;
          if (transitionCounts !== null) transitionCounts[transition] += share * onwards;
        }
        backward[node] = sum;
        if (++group === groups) group = 0;
      }
    }
    return logSum;
  }

  /** The forward pass, summing or maximising. Each column is scaled to sum to one. */
  #sweepForward(maximise: boolean): number {
    this.#layOutNodes();
    const nodeStarts = this.#nodeStarts;
    const labels = this.#labels;
    const forward = this.#forward;
    const transitions = this.#transitions;
    const base = this.labelCount + 1;
    let logSum = this.#shift;
    forward[0] = 1;
    this.#rows[0] = transitions.length - base;

    for (let column = 1; column <= this.length + 1; column++) {
      const first = this.#candidateStarts[column];
      const count = this.#candidateStarts[column + 1] - first;
      const start = nodeStarts[column];
      const end = nodeStarts[column + 1];
      const groups = this.#groupCount(column);
      for (let node = start; node < end; node++) forward[node] = maximise ? -1 : 0;
      for (let node = nodeStarts[column - 1], group = 0; node < start; node++) {
        const next = start + group * count;
        const row = this.#rows[node];
        for (let index = 0; index < count; index++) {
          const value = forward[node] * transitions[row + labels[first + index]];
          if (!maximise) forward[next + index] += value;
          else if (value > forward[next + index]) {
            forward[next + index] = value;
            this.#bestPrevious[next + index] = node;
          }
        }
        if (++group === groups) group = 0;
      }
      let total = 0;
      for (let group = 0, node = start; group < groups; group++) {
        const history =
          this.#order === 1 ? 0 : labels[this.#candidateStarts[column - 1] + group] * base;
        for (let candidate = first; candidate < first + count; candidate++, node++) {
          this.#rows[node] = (history + labels[candidate]) * base;
          forward[node] *= this.#potentials[candidate];
          total += forward[node];
        }
      }
      const scale = 1 / total;
      for (let node = start; node < end; node++) forward[node] *= scale;
      this.#scales[column] = scale;
      if (!maximise) logSum += Math.log(total);
    }
    return logSum;
  }

  /** A column has one run of nodes, or in second order one for each candidate before it. */
  #groupCount(column: number): number {
    return this.#order === 1
      ? 1
      : this.#candidateStarts[column] - this.#candidateStarts[column - 1];
  }

  #layOutNodes(): void {
    const last = this.length + 1;
    this.#setBoundary(last);
    this.#nodeStarts[1] = 1;
    for (let column = 1; column <= last; column++) {
      const count = this.#candidateStarts[column + 1] - this.#candidateStarts[column];
      this.#nodeStarts[column + 1] = this.#nodeStarts[column] + count * this.#groupCount(column);
    }
    if (this.#nodeStarts[last + 1] <= this.#forward.length) return;
    const nodes = this.#nodeStarts[last + 1] * 2;
    this.#rows = new Int32Array(nodes);
    this.#forward = new Float64Array(nodes);
    this.#backward = new Float64Array(nodes);
    this.#bestPrevious = new Int32Array(nodes);
  }

  #setBoundary(column: number): void {
    const candidate = this.#candidateStarts[column];
    this.#labels[candidate] = this.labelCount;
    this.#potentials[candidate] = 1;
    this.#candidateStarts[column + 1] = candidate + 1;
  }

  #reserve(columns: number): void {
    this.#candidateStarts = new Int32Array(columns);
    this.#nodeStarts = new Int32Array(columns);
    this.#scales = new Float64Array(columns);
    this.#labels = new Int32Array(columns * this.labelCount);
    this.#potentials = new Float64Array(columns * this.labelCount);
    this.marginals = new Float64Array(columns * this.labelCount);
  }
}

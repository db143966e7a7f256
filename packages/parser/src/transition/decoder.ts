// Beam search over arc-eager states (Zhang & Clark 2008); a beam of one is the greedy parser.
// Training is global: a hypothesis is right while it has cost nothing, the update comes as soon as
// the beam holds no right one, and the search then goes on from there (Aufrant et al. 2017).

import { BINDING, type Decoder, type Hints, type Lesson } from "../decoder.ts";
import type { SentenceTable } from "../features/sentence-table.ts";
import type { ScoredHeads } from "../tree.ts";
import type { Weights } from "../weights.ts";
import { MAX_WINDOW } from "../windows.ts";
import { Beam } from "./beam.ts";
import { leadsOf } from "./leads.ts";
import { Oracle } from "./oracle.ts";
import { StateScorer } from "./scorer.ts";
import { ACTION, ACTIONS, PREVIOUS, START, States } from "./states.ts";

export const MAX_BEAM = 128;
/** The lead at which a head is right half of the time, and what raises its log odds by 1. */
const [EVEN_LEAD, LEAD_SCALE] = [100, 115];

export class TransitionDecoder implements Decoder {
  readonly #table: SentenceTable;
  readonly #width: number;
  readonly #gap: number;
  readonly #states: States;
  readonly #scorer: StateScorer;
  readonly #oracle = new Oracle();
  #beam = new Beam(MAX_BEAM);
  #spare = new Beam(MAX_BEAM);
  /** The best step that has cost nothing, whether or not the beam kept it. */
  readonly #right = new Beam(1);

  constructor(
    templates: readonly string[],
    weights: Weights,
    table: SentenceTable,
    width: number,
    gap: number,
  ) {
    this.#table = table;
    this.#gap = gap;
    this.#width = width;
    this.#states = new States(table, 2 * MAX_WINDOW * (MAX_BEAM + 1));
    this.#scorer = new StateScorer(templates, weights, table, this.#states);
  }

  decode(count: number, hints?: Hints): ScoredHeads[] {
    const width = Math.min(Math.max(this.#width, count), MAX_BEAM);
    const gap = count > 1 ? BINDING / 2 : this.#gap;
    this.#start(hints?.heads);
    for (let step = 2 * this.#table.length; step > 0; step--)
      this.#advance(width, gap, hints && -hints.bonus);
    const { size, states, scores, costs } = this.#beam;
    const analyses: ScoredHeads[] = [];
    for (let rank = 0; rank < Math.min(count, size); rank++) {
      const score = scores[rank] + costs[rank] * (hints?.bonus ?? 0);
      analyses.push({ heads: this.#states.headsOf(states[rank]), score });
    }
    return analyses;
  }

  /** A tree with crossing arcs scores as the best projective one that is closest to it. */
  score(trees: readonly Int32Array[]): number[] {
    return trees.map((heads) => this.decode(1, { heads, bonus: BINDING })[0].score);
  }

  logOdds(heads: Int32Array): Float32Array {
    return leadsOf(this.#states, heads).map((lead) => (lead - EVEN_LEAD) / LEAD_SCALE);
  }

  learn(
    heads: Int32Array,
    { perceptron, margin, exploration, dropout, random }: Lesson,
  ): Int32Array {
    this.#scorer.thin(dropout, random);
    this.#start(heads);
    for (let step = 2 * this.#table.length; step > 0; step--) {
      this.#advance(this.#width, this.#gap, margin);
      const { size, states, costs } = this.#beam;
      let rank = 0;
      while (rank < size && costs[rank] > 0) rank++;
      if (step > 1 ? rank < size : rank === 0) continue;

      const right = this.#states.apply(this.#right.states[0], this.#right.actions[0]);
      const { fields } = this.#states;
      for (let good = right, bad = states[0]; good !== bad;) {
        this.#scorer.update(fields[good + PREVIOUS], fields[good + ACTION], 1, perceptron);
        this.#scorer.update(fields[bad + PREVIOUS], fields[bad + ACTION], -1, perceptron);
        good = fields[good + PREVIOUS];
        bad = fields[bad + PREVIOUS];
      }
      this.#restart(random.next() < exploration ? states[0] : right);
    }
    return this.#states.headsOf(this.#beam.states[0]);
  }

  #start(heads?: Int32Array): void {
    if (heads) this.#oracle.load(heads);
    this.#states.clear();
    if (!this.#table.isRetagged) this.#scorer.forget();
    this.#restart(START);
  }

  #restart(state: number): void {
    this.#beam.clear(1);
    this.#beam.offer(state, 0, 0, 0);
  }

  /** Takes one step. With a `bonus` the oracle is asked, and each lost arc adds it to the score. */
  #advance(width: number, gap: number, bonus?: number): void {
    const beam = this.#beam;
    const next = this.#spare;
    const { gaps } = this.#states;
    next.clear(width);
    this.#right.clear(1);
    for (let rank = 0; rank < beam.size; rank++) {
      const state = beam.states[rank];
      const valid = this.#states.validActions(state);
      const scores = this.#scorer.score(state);
      const costs = bonus === undefined ? undefined : this.#oracle.assess(this.#states, state);
      for (let action = 0; action < ACTIONS; action++) {
        if ((valid & (1 << action)) === 0) continue;
        const lost = costs ? costs[action] : 0;
        const score = beam.scores[rank] + scores[action] + lost * (bonus ?? 0);
        const cost = beam.costs[rank] + lost;
        gaps[state + action] = -score;
        next.offer(state, action, score, cost);
        if (costs && cost === 0) this.#right.offer(state, action, score, 0);
      }
    }
    for (let rank = 0; rank < beam.size; rank++) {
      for (let action = 0; action < ACTIONS; action++)
        gaps[beam.states[rank] + action] += next.scores[0];
    }
    next.prune(gap);
    for (let rank = 0; rank < next.size; rank++)
      next.states[rank] = this.#states.apply(next.states[rank], next.actions[rank]);
    this.#beam = next;
    this.#spare = beam;
  }
}

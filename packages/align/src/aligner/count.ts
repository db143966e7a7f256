import { takeFrom, type WorkQueue } from "@treegraft/core/node";
import { PairAligner } from "./pair.ts";
import type { Scoring } from "./scoring.ts";

/** Counts that all threads add to. They are integers, whose sums do not depend on the order. */
export interface Tally {
  /** What one whole link adds. */
  unit: number;
  /** [entry] */
  links: Uint32Array;
  jumps: Int32Array;
}

const LEAST_POSTERIOR = 0.001;

/** Counts links by the product of the two directions' posteriors (Liang, Taskar & Klein 2006). */
export function countLinks(input: { scoring: Scoring; pairs: WorkQueue; tally: Tally }): void {
  const { scoring, pairs, tally } = input;
  const aligner = new PairAligner(scoring);
  // Threads that added straight to the tally would contend for the commonest words' entries.
  const links = new Uint32Array(tally.links.length);
  const jumps = new Int32Array(tally.jumps.length);
  for (const pair of takeFrom(pairs)) {
    aligner.align(pair);
    addAgreed(aligner, links, tally.unit);
    aligner.forward.countJumps(jumps);
    aligner.reverse.countJumps(jumps);
  }
  addToShared(tally.links, links);
  addToShared(tally.jumps, jumps);
}

function addToShared(sums: Uint32Array | Int32Array, own: Uint32Array | Int32Array): void {
  for (let at = 0; at < own.length; at++) if (own[at] > 0) Atomics.add(sums, at, own[at]);
}

function addAgreed(aligner: PairAligner, links: Uint32Array, unit: number): void {
  const { candidates, forward, reverse } = aligner;
  for (let link = 0; link < candidates.count; link++) {
    const agreed = forward.posterior(link) * reverse.posterior(link);
    if (agreed > LEAST_POSTERIOR) links[candidates.entries[link]] += (agreed * unit) | 0;
  }
}

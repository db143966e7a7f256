import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Lattice, transitionCount } from "./lattice.ts";

const LABELS = 3;
const BASE = LABELS + 1;
const score = fc.double({ min: -4, max: 4, noNaN: true });
const allowedSet = fc.option(fc.subarray([0, 1, 2], { minLength: 1 }));

const problems = (order) =>
  fc.record({
    positions: fc.array(
      fc.record({
        scores: fc.array(score, { minLength: LABELS, maxLength: LABELS }),
        allowed: allowedSet,
      }),
      { minLength: 1, maxLength: 5 },
    ),
    transitions: fc.array(score, {
      minLength: transitionCount(LABELS, order),
      maxLength: transitionCount(LABELS, order),
    }),
  });

/** Every allowed path, with its score and the transitions that it takes. */
function enumerate({ positions, transitions }, order) {
  const paths = positions.reduce(
    (prefixes, { allowed }) =>
      prefixes.flatMap((prefix) => (allowed ?? [0, 1, 2]).map((label) => [...prefix, label])),
    [[]],
  );
  return paths.map((labels) => {
    const padded = [...Array(order).fill(LABELS), ...labels, LABELS];
    const taken = padded
      .slice(order)
      .map((_, at) => padded.slice(at, at + order + 1).reduce((sum, label) => sum * BASE + label));
    const total =
      labels.reduce((sum, label, at) => sum + positions[at].scores[label], 0) +
      taken.reduce((sum, transition) => sum + transitions[transition], 0);
    return { labels, taken, total };
  });
}

function fill(lattice, { positions, transitions }) {
  lattice.setTransitions(transitions);
  lattice.clear(positions.length);
  for (const { scores, allowed } of positions)
    lattice.add(Float64Array.from(scores), 0, allowed, Number.POSITIVE_INFINITY);
}

describe.each([1, 2])("a lattice of order %i", (order) => {
  // One lattice serves every case, as in training, so stale buffers would show.
  const lattice = new Lattice(LABELS, order);

  test("sums, marginals and transition counts equal those of all its paths", () => {
    const property = fc.property(problems(order), (problem) => {
      const paths = enumerate(problem, order);
      const sum = paths.reduce((all, { total }) => all + Math.exp(total), 0);
      const marginals = new Float64Array(problem.positions.length * LABELS);
      const expected = new Float64Array(problem.transitions.length);
      for (const { labels, taken, total } of paths) {
        for (const [at, label] of labels.entries())
          marginals[at * LABELS + label] += Math.exp(total) / sum;
        for (const transition of taken) expected[transition] += Math.exp(total) / sum;
      }
      fill(lattice, problem);
      const counts = new Float64Array(expected.length);
      expect(lattice.forwardBackward(counts)).toBeCloseTo(Math.log(sum), 8);
      for (const [at, value] of marginals.entries())
        expect(lattice.marginals[at]).toBeCloseTo(value, 8);
      for (const [at, value] of expected.entries()) expect(counts[at]).toBeCloseTo(value, 8);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("Viterbi finds a best path", () => {
    const property = fc.property(problems(order), (problem) => {
      const paths = enumerate(problem, order);
      fill(lattice, problem);
      const found = new Int32Array(problem.positions.length);
      lattice.viterbi(found);
      const chosen = paths.find(({ labels }) => labels.join() === found.join());
      expect(chosen?.total).toBeCloseTo(Math.max(...paths.map(({ total }) => total)), 8);
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test("10,000 extreme positions neither overflow nor underflow", () => {
    const positions = Array(10_000).fill({ scores: [900, -900, 0], allowed: null });
    fill(lattice, { positions, transitions: Array(transitionCount(LABELS, order)).fill(-1) });
    expect(lattice.forwardBackward()).toBeCloseTo(900 * 10_000 - 10_001, 3);
    expect(lattice.marginals[9_999 * LABELS]).toBeCloseTo(1);
  });
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FAR, JUMP_KINDS, jumpKind, Lattice } from "./hmm.ts";

type Step = [position: number, emission: number][];

/** Step `s` has the jumps of row `s % 2`, and the jump to the end those of row 0. */
function infer(steps: Step[], width: number, jumps: Float32Array) {
  const lattice = new Lattice(Math.max(steps.length, width));
  const candidates = steps.flat();
  lattice.resize(steps.length, width, candidates.length);
  for (const [step, { length }] of steps.entries()) {
    lattice.starts[step + 1] = lattice.starts[step] + length;
    lattice.jumpRows[step] = (step % 2) * JUMP_KINDS;
  }
  lattice.positions.set(candidates.map(([position]) => position));
  lattice.emissions.set(candidates.map(([, emission]) => emission));
  lattice.infer(jumps);
  return [...lattice.posteriors.subarray(0, candidates.length)];
}

function enumerate(steps: Step[], width: number, jumps: Float32Array) {
  const jump = (row: number, from: number, to: number) => {
    const kind = jumpKind(from, to);
    return jumps[row + FAR] / width + (kind === FAR ? 0 : jumps[row + kind]);
  };
  const sums = steps.map((step) => step.map(() => 0));
  const walk = (step: number, from: number, before: number): number => {
    if (step === steps.length) return before * jump(0, from, width);
    let total = walk(step + 1, from, before);
    for (const [link, [to, emission]] of steps[step].entries()) {
      const mass = walk(step + 1, to, before * emission * jump((step % 2) * JUMP_KINDS, from, to));
      sums[step][link] += mass;
      total += mass;
    }
    return total;
  };
  const total = walk(0, -1, 1);
  return sums.flat().map((sum) => sum / total);
}

test("posteriors are those of summing over every alignment", () => {
  const width = 12;
  const candidate = fc.tuple(fc.nat(width - 1), fc.integer({ min: 1, max: 200 }));
  const step = fc.uniqueArray(candidate, { maxLength: 3, selector: ([position]) => position });
  const weights = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 20, maxLength: 20 });
  const property = fc.property(fc.array(step, { maxLength: 6 }), weights, (steps, counts) => {
    const jumps = Float32Array.from(counts, (count) => count / 100);
    const expected = enumerate(steps, width, jumps);
    for (const [link, posterior] of infer(steps, width, jumps).entries()) {
      expect(posterior).toBeCloseTo(expected[link], 3);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a long segment neither overflows nor loses its mass", () => {
  const steps = Array.from({ length: 3000 }, (_, at): Step => [[at, 1e9]]);
  const posteriors = infer(steps, 3000, new Float32Array(2 * JUMP_KINDS).fill(0.1));
  expect(posteriors.every((posterior) => Math.abs(posterior - 1) < 1e-3)).toBe(true);
});

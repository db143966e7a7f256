import * as fc from "fast-check";
import { expect, test } from "vitest";
import { heaviestMatching } from "../test/brute-force.ts";
import { bestMatching } from "./matching.ts";

test("finds a one-to-one matching as heavy as any", () => {
  const size = fc.integer({ min: 1, max: 5 });
  const weights = fc.array(fc.integer({ min: -4, max: 9 }), { minLength: 25, maxLength: 25 });
  const property = fc.property(size, size, weights, (rows, columns, values) => {
    const weightOf = (row, column) => values[row * columns + column];
    const pairs = [...bestMatching(values, rows, columns).entries()].filter(
      ([, column]) => column >= 0,
    );
    expect(new Set(pairs.map(([, column]) => column)).size).toBe(pairs.length);
    const total = pairs.reduce((sum, [row, column]) => sum + weightOf(row, column), 0);
    expect(total).toBe(heaviestMatching(rows, columns, weightOf));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

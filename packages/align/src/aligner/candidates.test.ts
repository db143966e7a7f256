import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BEAM, Candidates } from "./candidates.ts";
import { likeness, spellingsOf } from "./spelling.ts";
import { TableBuilder } from "./table.ts";

const STEMS = 12;

test("the candidates are those that a look at every cell would keep", () => {
  // Even stems are the source's and odd ones the target's.
  const segment = (side: number) =>
    fc.array(
      fc.nat(STEMS / 2 - 1).map((half) => 2 * half + side),
      { maxLength: 9 },
    );
  const pairs = fc.array(fc.tuple(segment(0), segment(1)), { minLength: 1, maxLength: 3 });
  const cells = fc.array(fc.constantFrom(0, 1, 4, 64, 256), { minLength: 144, maxLength: 144 });
  const property = fc.property(pairs, cells, (text, values) => {
    const weightOf = (a: number, b: number) => values[Math.max(a, b) * STEMS + Math.min(a, b)];
    const builder = new TableBuilder();
    for (let stem = 0; stem < STEMS; stem++) {
      for (let partner = stem - 1; partner >= 0; partner -= 2) {
        if (weightOf(stem, partner) > 0) builder.add(partner, weightOf(stem, partner), 0);
      }
      builder.endRow();
    }
    const table = builder.finish();
    const [source, target] = [0, 1].map((side) => ({
      words: Int32Array.from(text.flatMap((pair) => pair[side])),
      segments: Int32Array.from({ length: text.length + 1 }, (_, end) =>
        text.slice(0, end).reduce((sum, pair) => sum + pair[side].length, 0),
      ),
    }));
    const giving = Float32Array.from({ length: STEMS }, (_, stem) => 2 ** -(stem % 5));
    const candidates = new Candidates({ ...table, source, target, weights: table.links, giving });
    const isGood = (stem: number, giver: number, rivals: number[]) =>
      rivals.every(
        (rival) =>
          weightOf(stem, giver) * giving[giver] >= BEAM * weightOf(stem, rival) * giving[rival],
      );
    for (const [pair, [left, right]] of text.entries()) {
      candidates.find(pair);
      const { count, sources, targets, entries } = candidates;
      const found = Array.from(
        { length: count },
        (_, at) => `${sources[at]} ${targets[at]} ${table.links[entries[at]]}`,
      );
      const expected = left.flatMap((a, i) =>
        right.flatMap((b, j) =>
          weightOf(a, b) > 0 && (isGood(a, b, right) || isGood(b, a, left))
            ? `${i} ${j} ${weightOf(a, b)}`
            : [],
        ),
      );
      expect(found.sort()).toEqual(expected.sort());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["nacion", "nación", 1],
  ["7", "7", 1],
  ["nation", "nacion", 2 / 3],
  ["house", "casa", 0],
  ["to", "tod", 0],
])("the likeness of %s and %s", (first, second, expected) => {
  expect(likeness(spellingsOf([`<${first}`, `>${second}`]), 0, 1)).toBeCloseTo(expected);
});

import { UNKNOWN } from "@treegraft/corpus";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { allTrees, isProjective } from "../../test/trees.ts";
import { SentenceTable } from "../features/sentence-table.ts";
import { Oracle } from "./oracle.ts";
import { ACTIONS, START, States } from "./states.ts";

const TREES = [1, 2, 3, 4, 5].flatMap((length) => allTrees(length));
const table = new SentenceTable([]);
const states = new States(table, 100_000);
const oracle = new Oracle();

/** Walks every sequence of actions. Returns the fewest known heads that a tree from `state` misses. */
function search(state, heads, visit) {
  const valid = states.validActions(state);
  if (valid === 0)
    return states.headsOf(state).filter((head, word) => ![head, UNKNOWN].includes(heads[word]))
      .length;
  const actions = [...Array(ACTIONS).keys()].filter((action) => valid & (1 << action));
  const losses = actions.map((action) => search(states.apply(state, action), heads, visit));
  const least = Math.min(...losses);
  const costs = oracle.assess(states, state);
  visit(
    actions.map((action) => costs[action]),
    losses.map((loss) => loss - least),
  );
  return least;
}

function start(heads) {
  table.length = heads.length;
  states.clear();
  oracle.load(Int32Array.from(heads));
  return START;
}

test("in every state, costs equal those of exhaustive search, with random heads hidden", () => {
  const hidden = fc.array(fc.boolean(), { minLength: 5, maxLength: 5 });
  const trees = fc.constantFrom(...TREES.filter(isProjective));
  const property = fc.property(trees, hidden, (tree, isHidden) => {
    const heads = tree.map((head, word) => (isHidden[word] ? UNKNOWN : head));
    const [found, expected] = [[], []];
    const least = search(start(heads), heads, (costs, losses) => {
      found.push(...costs);
      expected.push(...losses);
    });
    expect(least).toBe(0);
    expect(found.join()).toBe(expected.join());
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("with crossing arcs, every state still has an action that costs nothing", () => {
  for (const heads of allTrees(4).filter((tree) => !isProjective(tree))) {
    const cheapest = new Set();
    search(start(heads), heads, (costs) => cheapest.add(Math.min(...costs)));
    expect([...cheapest]).toEqual([0]);
  }
});

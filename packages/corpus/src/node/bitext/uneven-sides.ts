import { indices, TreegraftError } from "@treegraft/core";
import type { Collector } from "./collector.ts";
import { partName } from "./report.ts";
import { describeOffset } from "./screen.ts";
import { findSlips, scaled } from "./slips.ts";

/**
 * Makes pairs of the lines that each side of the current part has added. The sides may differ in
 * blank lines alone: any number at the end, or anywhere if their other lines are equally many.
 */
export function evenOut(collector: Collector): void {
  const { sides, part } = collector;
  const counts = sides.map(({ lengths }) => lengths.length - part.first);
  if (counts[0] === counts[1]) {
    for (let line = 1; line <= counts[0]; line++) collector.addPlace(line);
    return;
  }
  const filled = sides.map(({ lengths }, side) =>
    indices(counts[side]).filter((line) => lengths[part.first + line] > 0),
  );
  const shorter = Math.min(...counts);
  const isEven = filled[0].length === filled[1].length;
  const differInside = isEven && filled[0].some((line, at) => line !== filled[1][at]);
  if (!differInside && filled.some((lines) => (lines.at(-1) ?? -1) >= shorter))
    throw unequal(collector, counts);

  const kept = differInside ? filled : filled.map(() => indices(shorter));
  for (const [side, { lengths }] of sides.entries()) {
    for (const [at, line] of kept[side].entries())
      lengths[part.first + at] = lengths[part.first + line];
    lengths.length = part.first + kept[side].length;
  }
  for (const line of kept[0]) collector.addPlace(line + 1);
}

function unequal({ sides, part }: Collector, counts: number[]): TreegraftError {
  const [source, target] = sides.map(({ lengths }) => scaled(lengths.slice(part.first)));
  const slip = findSlips(source, target).at(-1);
  const where = slip
    ? `They slip out of step near line ${slip.first + 1}: ${describeOffset(slip.offset)}.`
    : `Line ${Math.min(...counts) + 1} has no partner.`;
  return new TreegraftError(
    `The sides differ in length: ${counts[0]} and ${counts[1]} lines. ${where}`,
    {
      file: partName(part),
      remedy: "Give each line its translation on the same line of the other file.",
    },
  );
}

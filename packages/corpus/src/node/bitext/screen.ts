import { TreegraftError } from "@treegraft/core";
import { type Fault, findFaults } from "./checks.ts";
import type { Collector } from "./collector.ts";
import type { Profile } from "./profile.ts";
import type { Languages, Place } from "./reader.ts";
import { addSkipped, type BitextPart, partName, placeName } from "./report.ts";

const REASONS = {
  slipped: "out of step",
  swapped: "with their sides swapped",
  copied: "copied and not translated",
} as const;
const MAX_LISTED = 3;

/**
 * Checks that the sides translate each other, and returns a warning for each kind of fault in a
 * part. With `drop`, faulty pairs are `dropped`, and a part whose sides are swapped is refused.
 */
export function screenPairs(
  profiles: Profile[],
  { parts, places }: Collector,
  languages: Languages,
  drop: boolean,
): { dropped?: Uint8Array; warnings: string[] } {
  const dropped = new Uint8Array(places.length);
  const warnings: string[] = [];
  for (const part of parts) {
    const faults = findFaults(profiles, part, languages);
    for (const kind of new Set(faults.map((fault) => fault.kind))) {
      const ofKind = faults.filter((fault) => fault.kind === kind);
      const problem = describe(ofKind, places, languages);
      if (drop && kind === "swapped" && countOf(ofKind) === part.end - part.first)
        throw swapped(part, languages);
      const isDropped = drop && kind !== "unrelated";
      warnings.push(`${partName(part)}: ${problem}${isDropped ? " They are left out." : ""}`);
      if (!isDropped) continue;
      for (const { first, end } of ofKind) {
        dropped.fill(1, first, end);
        addSkipped(part, REASONS[kind], places[first], end - first);
      }
    }
  }
  return { dropped: dropped.includes(1) ? dropped : undefined, warnings };
}

const countOf = (faults: Fault[]): number =>
  faults.reduce((sum, { first, end }) => sum + end - first, 0);

function describe(faults: Fault[], places: Place[], { from }: Languages): string {
  const listed = faults
    .slice(0, MAX_LISTED)
    .map(({ first, end }) =>
      end - first > 1
        ? `${placeName(places[first])} to ${placeName(places[end - 1])}`
        : placeName(places[first]),
    );
  const count = countOf(faults);
  const where = `${count} ${count === 1 ? "pair" : "pairs"} (${listed.join(", ")}${faults.length > MAX_LISTED ? ", …" : ""})`;
  switch (faults[0].kind) {
    case "slipped":
      return `The sides slip out of step in ${where}: ${describeOffset(faults[0].offset ?? 0)}.`;
    case "swapped":
      return `The sides look swapped in ${where}: ${from} should come first.`;
    case "copied":
      return `The target is an untranslated copy of the source in ${where}.`;
    case "unrelated":
      return "The lengths of the two sides do not agree, so they may not be translations of each other.";
  }
}

export function describeOffset(offset: number): string {
  return `the ${offset > 0 ? "target" : "source"} side has ${Math.abs(offset)} more there`;
}

function swapped(part: BitextPart, { from, to }: Languages): TreegraftError {
  return new TreegraftError(
    `The sides look swapped: English is not where --from ${from} --to ${to} puts it.`,
    {
      file: partName(part),
      remedy: "Exchange the two files or columns, or head the columns with their languages' codes.",
    },
  );
}

// What is known of a pair of stems before any text is seen, counted in links.
import type { Interner } from "@treegraft/core";
import { type Languages, type Side, stemOf, twinOf } from "./stems.ts";
import { type PairTable, TableBuilder } from "./table.ts";

export const SAME_SPELLING = 4;
const LISTED = 2;
/** Of a gloss of up to this many words, such as "to run", each word counts for its share. */
const GLOSS_WORDS = 3;

export type WordPairs = Iterable<readonly [source: string, target: string]>;

/** From a stem to commoner stems and their priors. */
type Listed = Map<number, Map<number, number>>;

/** The table's rows from `first` on, with the stems that are spelt the same or listed together. */
export function knownPairs(stems: Interner, first: number, listed?: Listed): PairTable {
  const table = new TableBuilder();
  for (let stem = first; stem < stems.names.length; stem++) {
    const twin = stems.find(twinOf(stems.names[stem]));
    if (twin >= 0 && twin < stem) table.add(twin, 0, SAME_SPELLING);
    listed?.get(stem)?.forEach((prior, partner) => {
      if (partner !== twin) table.add(partner, 0, prior);
    });
    table.endRow();
  }
  return table.finish();
}

/** The stems of a dictionary's pairs, as far as the text has them. */
export function listedPairs(pairs: WordPairs, languages: Languages, stems: Interner): Listed {
  const stemsOf = (phrase: string, side: Side): number[] => {
    const words = phrase.match(/\S+/g) ?? [];
    if (words.length > GLOSS_WORDS) return [];
    return words.map((word) => stems.find(stemOf(word, side, languages, stems)));
  };
  const listed: Listed = new Map();
  for (const [source, target] of pairs) {
    const [sources, targets] = [stemsOf(source, "source"), stemsOf(target, "target")];
    const prior = LISTED / (sources.length * targets.length);
    for (const one of sources) {
      for (const other of targets) {
        const [partner, stem] = [Math.min(one, other), Math.max(one, other)];
        if (partner < 0) continue;
        const row = listed.getOrInsertComputed(stem, () => new Map());
        row.set(partner, Math.max(row.get(partner) ?? 0, prior));
      }
    }
  }
  return listed;
}

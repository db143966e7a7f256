// A wrong tag often forces a poor tree, so where the tagger is in doubt, the parser has a say.
import type { Tagging } from "@treegraft/models";
import type { RivalTag } from "@treegraft/parser";
import * as z from "zod/mini";

export interface Retagging {
  /** What a tree's log odds count beside the tagger's. */
  weight: number;
  /** A tag is tried if the tagger's log odds against it are below this. */
  doubt: number;
  /** The most tags to try in a sentence. */
  trials: number;
}

export const retaggingSchema: z.ZodMiniType<Retagging> = z.object({
  weight: z.number().check(z.positive()),
  doubt: z.number().check(z.positive()),
  trials: z.int().check(z.gte(1), z.lte(32)),
});

/** The second-best tags of the most doubtful words, closest first. */
export function rivalTags(
  { labels, probabilities }: Tagging,
  names: readonly string[],
  { weight, doubt, trials }: Retagging,
): RivalTag[] {
  const rivals: RivalTag[] = [];
  for (let word = 0; probabilities && word < labels.length; word++) {
    const row = word * names.length;
    const own = probabilities[row + labels[word]];
    let second = -1;
    let least = own * Math.exp(-doubt);
    for (let label = 0; label < names.length; label++) {
      if (label === labels[word] || probabilities[row + label] <= least) continue;
      second = label;
      least = probabilities[row + label];
    }
    if (second >= 0)
      rivals.push({ word, tag: names[second], cost: Math.log(own / least) / weight });
  }
  return rivals.sort((a, b) => a.cost - b.cost).slice(0, trials);
}

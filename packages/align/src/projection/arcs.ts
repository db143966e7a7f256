// Projection of labelled arcs into partial trees (Lacroix, Aufrant, Wisniewski & Yvon 2016).
import { countWhere, isUdTag } from "@treegraft/core";
import { type Corpus, type Layer, sentenceCount, type Text, UNKNOWN } from "@treegraft/corpus";
import { type AlignedBitext, type SourceCorpus, UNLINKED } from "./aligned.ts";
import {
  anyTags,
  type Counterparts,
  matchWords,
  oneToOne,
  sameTags,
  similarTags,
} from "./trees/counterparts.ts";
import { followGuidelines } from "./trees/guidelines.ts";
import { matchLeftovers } from "./trees/leftovers.ts";
import {
  dropCrossingArcs,
  dropImpossibleArcs,
  ROOT,
  rewriteTrees,
  type Step,
  type Trees,
} from "./trees/partial-tree.ts";
import { nameReflexives } from "./trees/reflexives.ts";
import { renameRelations } from "./trees/relations.ts";
import { trailingMarkers } from "./trees/trailing-markers.ts";

/**
 * - `direct`: an arc is carried over if both of its words are linked one to one.
 * - `guided`: several words may share a link, and UD's guidelines mend what the target's tags contradict.
 */
export const ARC_METHODS = ["guided", "direct"] as const;

/**
 * The paper's filters, in the order in which they apply. They drop links between different parts
 * of speech, sentences with under 80% of their words linked, and arcs that cross.
 */
export const ARC_FILTERS = ["tags", "coverage", "crossing"] as const;
export type ArcFilter = (typeof ARC_FILTERS)[number];

export interface ArcOptions {
  /** Default: guided. */
  method?: (typeof ARC_METHODS)[number];
  filters?: readonly ArcFilter[];
  /** The target's language code, for its rules of spelling. */
  language?: string;
}

export interface ProjectedArcs {
  /** [target word] as in a corpus. */
  heads: Int32Array;
  relations: Layer;
}

const MIN_WEIGHTS = { guided: 0.3, direct: 0.5 };
const MIN_COVERAGE = 0.8;
/** The guided method leaves out the arcs of which the source parser was less sure than this. */
const MIN_CONFIDENCE = 0.5;

export function projectArcs(
  aligned: AlignedBitext,
  source: SourceCorpus,
  targetTags: Layer,
  { method = "guided", filters = [], language = "" }: ArcOptions = {},
): ProjectedArcs {
  const { target } = aligned;
  const tags = [source.tags, targetTags] as const;
  const isGuided = method === "guided";
  const isUd = isGuided && followsUd(source, targetTags);
  const affinity = filters.includes("tags") ? sameTags : isUd ? similarTags : anyTags;
  const matched = matchWords(aligned, tags, affinity, MIN_WEIGHTS[method]);
  // Leftovers would pair a clitic with any pronoun that is at hand.
  const reflexives = isUd && nameReflexives(source, target, targetTags, matched.origins, language);
  if (isUd) matchLeftovers(aligned, tags, matched);

  const carried = carryArcs(target, source, isGuided ? matched : oneToOne(matched), {
    coverage: filters.includes("coverage") ? MIN_COVERAGE : 0,
    confidence: isGuided ? MIN_CONFIDENCE : 0,
  });
  const trees = { ...carried, starts: target.starts, tags: targetTags };
  const crossing = isGuided || filters.includes("crossing") ? [dropCrossingArcs] : [];
  const { heads, relations } = reflexives
    ? mended(trees, target, reflexives)
    : rewriteTrees(trees, [dropImpossibleArcs, ...crossing]);
  return { heads, relations };
}

/** The carried trees, rewritten by what UD's guidelines and the target's own habits call for. */
function mended(trees: Trees, target: Text, reflexives: Step): Trees {
  const { observe, attach } = trailingMarkers(target);
  const reshaped = rewriteTrees(trees, [dropImpossibleArcs, followGuidelines, reflexives, observe]);
  return rewriteTrees(reshaped, [attach, dropImpossibleArcs, dropCrossingArcs, renameRelations]);
}

/** The source's own trees as the guided method would give them to a target with the same words. */
export function guidedTrees(source: Corpus): Corpus {
  if (!followsUd(source, source.tags)) return source;
  return {
    ...source,
    ...rewriteTrees(source, [dropImpossibleArcs, followGuidelines, renameRelations]),
  };
}

function carryArcs(
  target: Text,
  source: SourceCorpus,
  counterparts: Counterparts,
  least: { coverage: number; confidence: number },
): ProjectedArcs {
  const sourceHeads = headsOverText(source);
  const heads = new Int32Array(target.words.length).fill(UNKNOWN);
  const relations = heads.slice();
  for (let sentence = 0; sentence < sentenceCount(target); sentence++) {
    const [first, end] = [target.starts[sentence], target.starts[sentence + 1]];
    const linked = countWhere(counterparts.origins.subarray(first, end), (origin) => origin >= 0);
    if (linked < least.coverage * (end - first)) continue;
    for (let word = first; word < end; word++) {
      const origin = topOrigin(word, counterparts, sourceHeads);
      if (origin === UNKNOWN || (source.headConfidence?.[origin] ?? 1) < least.confidence) continue;
      const above = sourceHeads[origin];
      const head = above < 0 ? above : counterparts.images[above];
      if (head !== ROOT && (head < first || head >= end)) continue;
      heads[word] = head === ROOT ? 0 : head - first + 1;
      relations[word] = source.relations.values[origin];
    }
  }
  return { heads, relations: { ...source.relations, values: relations } };
}

/** Whether the source's trees and both sides' tags are those that the guidelines speak of. */
function followsUd({ tags, relations }: Corpus, targetTags: Layer): boolean {
  return (
    [...tags.names, ...targetTags.names].every(isUdTag) &&
    ["nsubj", "obl", "case"].every((relation) => relations.names.includes(relation))
  );
}

/** [word] its head, counted over the whole text; or ROOT; or UNKNOWN. */
function headsOverText(corpus: Corpus): Int32Array {
  const { starts } = corpus;
  const heads = corpus.heads.slice();
  for (let sentence = 0; sentence < sentenceCount(corpus); sentence++) {
    for (let word = starts[sentence]; word < starts[sentence + 1]; word++)
      if (heads[word] !== UNKNOWN)
        heads[word] = heads[word] === 0 ? ROOT : starts[sentence] + heads[word] - 1;
  }
  return heads;
}

/** The highest of the source words that a target word stands for, as for a compound; or UNKNOWN. */
function topOrigin(word: number, { origins, images }: Counterparts, heads: Int32Array): number {
  let origin = origins[word];
  if (origin === UNLINKED || images[origin] !== word) return UNKNOWN;
  while (heads[origin] >= 0 && images[heads[origin]] === word) origin = heads[origin];
  return origin;
}

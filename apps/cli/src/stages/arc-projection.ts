import {
  ARC_FILTERS,
  ARC_METHODS,
  guidedTrees,
  type ProjectedArcs,
  projectArcs,
} from "@treegraft/align";
import { countWhere, runStage } from "@treegraft/core";
import { type Corpus, concatCorpora, relabel, UNKNOWN } from "@treegraft/corpus";
import { likeTargetTrees, sampleTrees } from "@treegraft/parser";
import { predictedCorpus } from "@treegraft/runtime";
import * as z from "zod";
import type { Job } from "./job.ts";
import { predict } from "./predict.ts";
import type { Evidence, Projection } from "./projection.ts";
import type { TagSet } from "./tag-set.ts";

export const arcOptions = {
  arcs: z.enum(ARC_METHODS).default("guided").meta({
    description:
      "how arcs are projected: mended by UD's guidelines, or as they are over one-to-one links",
  }),
  arcFilters: z.array(z.enum(ARC_FILTERS)).default([]).meta({
    description:
      "drop links between different tags, sentences under 80% linked, or arcs that cross",
  }),
  sourceTrees: z.int().min(0).default(150_000).meta({
    description: "with fewer projected arcs than this, add source trees without their forms",
  }),
};

type ArcSettings = z.output<z.ZodObject<typeof arcOptions>> & { seed: number };

/** Adds partial trees to the tagged target side, with the help of the tagger that it gave. */
export function projectTrees(
  { aligned, source }: Evidence,
  { corpus: tagged, tagging }: Projection,
  tagSet: TagSet,
  { arcs: method, arcFilters, sourceTrees: wanted, seed }: ArcSettings,
  job: Job,
): Promise<Projection> {
  return runStage(job, "Projecting trees", async () => {
    const { tags } = predictedCorpus(tagging, tagged, await predict(tagging, tagged, job));
    const renamed = { ...source, tags: relabel(source.tags, [], tagSet.rename) };
    const options = { method, language: tagging.knowledge.language };
    let arcs = projectArcs(aligned, renamed, tags, options);
    const filters = ARC_FILTERS.filter((filter) => arcFilters.includes(filter));
    for (const [index, filter] of filters.entries()) {
      const before = arcCount(arcs);
      arcs = projectArcs(aligned, renamed, tags, {
        ...options,
        filters: filters.slice(0, index + 1),
      });
      const removed = before - arcCount(arcs);
      const share = ((100 * removed) / Math.max(before, 1)).toFixed(1);
      const message = `The ${filter} filter removes ${removed} of ${before} arcs (${share}%).`;
      job.onProgress?.({ kind: "note", message });
    }
    const corpus = { ...tagged, ...arcs };
    const words = wanted - arcCount(arcs);
    if (words <= 0 || words === wanted) return { corpus, tagging };
    const few = sampleTrees(renamed, words);
    const model = method === "guided" ? guidedTrees(few) : few;
    const trees = likeTargetTrees(model, { ...corpus, tags }, seed);
    return { corpus, tagging, sourceTrees: trees };
  });
}

/** All that `project` writes and `transfer` trains on. */
export function withSourceTrees({ corpus, sourceTrees }: Projection): Corpus {
  return sourceTrees ? concatCorpora([corpus, sourceTrees]) : corpus;
}

function arcCount({ heads }: ProjectedArcs): number {
  return countWhere(heads, (head) => head !== UNKNOWN);
}

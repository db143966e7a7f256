import { projectTags } from "@treegraft/align";
import { isUdTag } from "@treegraft/core";
import { inSharedMemory } from "@treegraft/core/node";
import { type Corpus, type Layer, relabel, unannotated } from "@treegraft/corpus";
import type { ProjectSettings } from "../recipes/project-options.ts";
import type { Job } from "./job.ts";
import type { Evidence } from "./projection.ts";
import { constrainedTags, overriddenTags, type Words } from "./words.ts";

/** Plain projection uses only links that are at least this probable. */
const MIN_PROBABILITY = 0.6;

export function targetText({ aligned, multiwords }: Evidence): Corpus {
  return { ...unannotated(aligned.target), ...multiwords };
}

/** The tags that the links, the dictionary and the user's list allow the `targetText`. */
export async function targetTags(
  text: Corpus,
  evidence: Evidence,
  words: Words,
  settings: ProjectSettings,
  job: Job,
): Promise<Layer> {
  const tags = await projectedTags(text, evidence, words, settings, job);
  return overriddenTags({ ...text, tags }, words);
}

async function projectedTags(
  text: Corpus,
  { aligned, source }: Evidence,
  words: Words,
  { constraints, dictionary }: ProjectSettings,
  { workers }: Job,
): Promise<Layer> {
  const { lexicon, language, tagSet } = words;
  const hasUdTags = source.tags.names.every(isUdTag);
  if (constraints === "guided" && hasUdTags) {
    const input = inSharedMemory({ aligned, source, lexicon, language });
    return relabel(await workers.run("projectByConventions", input), [], tagSet.rename);
  }
  const tags = relabel(projectTags(aligned, source.tags, MIN_PROBABILITY), [], tagSet.rename);
  const coupling = constraints === "guided" ? "coupled" : constraints;
  return constrainedTags({ ...text, tags }, words, dictionary, coupling);
}

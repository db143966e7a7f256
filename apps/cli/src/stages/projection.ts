import {
  type AlignedBitext,
  type Multiwords,
  type SourceCorpus,
  splitContractions,
} from "@treegraft/align";
import { runStage } from "@treegraft/core";
import { baseLanguage, type Corpus } from "@treegraft/corpus";
import type { BitextReport } from "@treegraft/corpus/node";
import type { ModelData } from "@treegraft/runtime";
import type { ProjectSettings } from "../recipes/project-options.ts";
import { linkWords, literalPart, tokenizedBitext } from "./alignment.ts";
import { projectTrees } from "./arc-projection.ts";
import { projectedEntities } from "./entity-projection.ts";
import type { Job } from "./job.ts";
import { readParsedSource, sentencesOfPairs } from "./parsed-source.ts";
import { annotateSource, obtainSourceModel } from "./source-side.ts";
import { targetTags, targetText } from "./tag-projection.ts";
import { studyText } from "./text-study.ts";
import { trainTagging, wants } from "./train-model.ts";
import type { Words } from "./words.ts";

/** A bitext made ready for projection. */
export interface Evidence {
  reading: BitextReport;
  /** The pairs that were chosen. */
  aligned: AlignedBitext;
  /** [chosen pair] its number among all that were read. */
  pairs: Int32Array;
  source: SourceCorpus;
  /** The target side's contractions, which `aligned` has as words. */
  multiwords?: Multiwords;
}

export async function gatherEvidence(
  words: Words,
  settings: ProjectSettings,
  job: Job,
): Promise<Evidence> {
  const evidence = await linkedTokens(words, settings, job);
  if (settings.tokenized || settings.links) return evidence;
  return { ...evidence, ...splitContractions(evidence.aligned, evidence.source, settings.to) };
}

async function linkedTokens(words: Words, settings: ProjectSettings, job: Job): Promise<Evidence> {
  // The rules for English are built in, so the bitext's faults can show before any training.
  // Any other source side has to be split as its model's treebank is.
  const needsModel = baseLanguage(settings.from) !== "en" && !settings.sourceConllu;
  const early = needsModel ? await obtainSourceModel(settings, job) : undefined;
  const { bitext, report } = await tokenizedBitext(settings, job, early?.tokenizer);
  if (settings.sourceConllu) {
    const parsed = await readParsedSource(bitext.source, settings.sourceConllu, settings.encoding);
    const aligned = await linkWords({ ...bitext, source: parsed.side }, words, settings, job);
    const { part, pairs } = literalPart(aligned, settings.maxWords);
    return { reading: report, aligned: part, pairs, source: sentencesOfPairs(parsed, pairs) };
  }
  const model = early ?? (await obtainSourceModel(settings, job));
  const { part, pairs } = literalPart(
    await linkWords(bitext, words, settings, job),
    settings.maxWords,
  );
  return {
    reading: report,
    aligned: part,
    pairs,
    source: await annotateSource(
      wants(settings, "tag") ? model : { ...model, parser: undefined },
      part.source,
      job,
    ),
  };
}

export interface Projection {
  /** The target side, partly annotated. */
  corpus: Corpus;
  /** What `train` learns from its tags. Arcs are projected with that tagger's help. */
  tagging: ModelData;
  /** Source trees without their forms, for the parser alone. */
  sourceTrees?: Corpus;
}

export async function projectCorpus(
  evidence: Evidence,
  gold: Corpus,
  words: Words,
  settings: ProjectSettings,
  job: Job,
): Promise<Projection> {
  const text = targetText(evidence);
  const training = { ...settings, constraints: "token" } as const;
  const [tags, study] = await Promise.all([
    runStage(job, "Projecting tags", () => targetTags(text, evidence, words, settings, job)),
    studyText(text, words, training, job),
  ]);
  const tagged = { ...text, tags, ...(await projectedEntities(evidence, settings, job)) };
  const tagging = await trainTagging(tagged, gold, words, training, job, study);
  if (!wants(settings, "parse")) return { corpus: tagged, tagging };
  return projectTrees(evidence, { corpus: tagged, tagging }, words.tagSet, settings, job);
}

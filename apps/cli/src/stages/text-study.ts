import { indices } from "@treegraft/core";
import {
  type Corpus,
  CorpusBuilder,
  NO_FORM,
  selectSentences,
  sentenceCount,
  unannotated,
} from "@treegraft/corpus";
import { readRawText } from "@treegraft/corpus/node";
import type { WordKnowledge } from "@treegraft/models";
import type { ModelData } from "@treegraft/runtime";
import type { TaggingSettings } from "../recipes/train-options.ts";
import { readClusters } from "./cluster-files.ts";
import { clusterTables, learnClusters } from "./clusters.ts";
import type { Job } from "./job.ts";
import type { Words } from "./words.ts";

/** What a model learns from a text's forms alone, and so need not wait for its tags. */
export type TextStudy = Pick<ModelData, "knowledge" | "tokenizer">;

export async function studyText(
  corpus: Corpus,
  words: Words,
  settings: TaggingSettings,
  job: Job,
): Promise<TextStudy> {
  const text = withForms(corpus);
  const [knowledge, tokenizer] = await Promise.all([
    gatherKnowledge(text, words, settings, job),
    job.workers.run("learnTokenizer", { text, language: words.language }),
  ]);
  return { knowledge, tokenizer };
}

/** The corpus without the delexicalised sentences, which are for the parser alone. */
export function withForms(corpus: Corpus): Corpus {
  const noForm = corpus.forms.indexOf(NO_FORM);
  const hasForms = (sentence: number): boolean =>
    corpus.words
      .subarray(corpus.starts[sentence], corpus.starts[sentence + 1])
      .some((form) => form !== noForm);
  return noForm < 0
    ? corpus
    : selectSentences(corpus, indices(sentenceCount(corpus)).filter(hasForms));
}

async function gatherKnowledge(
  corpus: Corpus,
  { language, lexicon }: Words,
  settings: TaggingSettings,
  job: Job,
): Promise<WordKnowledge> {
  const { clusters, encoding } = settings;
  const sizes = settings.classes.filter((size) => size > 0);
  const tables = lexicon ? { dictionary: lexicon } : {};
  if (!clusters && sizes.length === 0) return { language, tables };
  if (clusters)
    return {
      language,
      tables: { ...tables, ...clusterTables(await readClusters(clusters, language, encoding)) },
    };
  const extra =
    settings.text.length > 0 &&
    unannotated(await readRawText(settings.text, { language, encoding }, job));
  const text = extra ? new CorpusBuilder().addFrom(corpus).addFrom(extra).finish() : corpus;
  return {
    language,
    tables: { ...tables, ...clusterTables(await learnClusters(text, sizes, language, job)) },
  };
}

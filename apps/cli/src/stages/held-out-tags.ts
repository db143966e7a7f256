import { indices } from "@treegraft/core";
import { type Corpus, type Layer, selectSentences, sentenceCount } from "@treegraft/corpus";
import type { TaggerData } from "@treegraft/models";
import type { ModelData } from "@treegraft/runtime";
import type { Job } from "./job.ts";
import { predict } from "./predict.ts";
import { examplesOf } from "./tagger-stage.ts";

const FOLDS = 4;
const PASSES = 2;

/**
 * A treebank's tags as they would be on unseen text: each part is tagged by a tagger like the
 * model's that was trained on the other parts (jackknifing).
 */
export async function heldOutTags(
  treebank: Corpus,
  model: ModelData,
  { labels, templates }: TaggerData,
  seed: number,
  job: Job,
): Promise<Layer> {
  const sentences = indices(sentenceCount(treebank));
  const values = new Int32Array(treebank.words.length);
  const tagFold = async (fold: number): Promise<void> => {
    const [first, end] = [fold, fold + 1].map((at) => Math.floor((sentences.length * at) / FOLDS));
    const rest = sentences.filter((sentence) => sentence < first || sentence >= end);
    const tagger = await job.workers.run("trainCrf", {
      examples: await examplesOf(selectSentences(treebank, rest), labels, model.knowledge, job),
      options: { templates, passes: PASSES, seed },
    });
    const part = selectSentences(treebank, sentences.subarray(first, end));
    values.set((await predict({ ...model, tagger }, part, job)).tags, treebank.starts[first]);
  };
  await Promise.all(Array.from({ length: FOLDS }, (_, fold) => tagFold(fold)));
  return { names: labels, sets: [], values };
}

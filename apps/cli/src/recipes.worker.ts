import type { AlignedBitext } from "@treegraft/align";
import type { Range } from "@treegraft/core";
import { serveTasks } from "@treegraft/core/node";
import { type Corpus, learnTokenizer, type Text } from "@treegraft/corpus";
import {
  type ClusterOptions,
  type CrfOptions,
  clusterWords,
  type Examples,
  type HmmOptions,
  trainCrf,
  trainHmm,
  trainRecogniser,
} from "@treegraft/models";
import {
  annotateJointly,
  type Monolinguals,
  type Reranker,
  trainBilingualWeights,
  type Weighting,
} from "@treegraft/multiview";
import { type ParserData, recallHeads, type TrainingPlan, trainMember } from "@treegraft/parser";
import {
  type Confidences,
  type ModelData,
  type Predictions,
  predictRange,
} from "@treegraft/runtime";
import { annotateBatch } from "./annotation/batch.ts";

const tasks = {
  annotateBatch,
  annotateJointly: (job: { model: Reranker; aligned: AlignedBitext; weighting: Weighting }) =>
    annotateJointly(job.model, job.aligned, job.weighting),
  trainBilingualWeights: (job: { models: Monolinguals; aligned: AlignedBitext; seed: number }) =>
    trainBilingualWeights(job.models, job.aligned, job.seed),
  clusterWords: ({ text, options }: { text: Text; options: ClusterOptions }) =>
    clusterWords(text, options),
  learnTokenizer: ({ text, language }: { text: Corpus; language: string }) =>
    learnTokenizer(text, language),
  predictRange: (job: {
    model: ModelData;
    text: Text;
    range: Range;
    predictions: Predictions;
    confidences?: Confidences;
  }) => predictRange(job.model, job.text, job.range, job.predictions, job.confidences),
  recallHeads: (job: { plan: TrainingPlan; parser: ParserData; range: Range; heads: Int32Array }) =>
    recallHeads(job.plan, job.parser, job.range, job.heads),
  trainCrf: ({ examples, options }: { examples: Examples; options: CrfOptions }) =>
    trainCrf(examples, options),
  trainRecogniser: ({ examples, options }: { examples: Examples; options: CrfOptions }) =>
    trainRecogniser(examples, options),
  trainHmm: ({ examples, options }: { examples: Examples; options: HmmOptions }) =>
    trainHmm(examples, options),
  trainMember: ({ plan, member }: { plan: TrainingPlan; member: number }) =>
    trainMember(plan, member),
};

export type RecipeTasks = typeof tasks;
export default serveTasks(tasks);

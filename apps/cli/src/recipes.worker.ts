import { type AlignedBitext, projectByConventions } from "@treegraft/align";
import { serveTasks, takeFrom, type WorkQueue } from "@treegraft/core/node";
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
  type WordKnowledge,
  type WordTable,
  wordAtoms,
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
  predictSentences,
} from "@treegraft/runtime";
import { annotateBatch } from "./annotation/batch.ts";
import { listedTags } from "./stages/word-lists.ts";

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
  predictSentences: (job: {
    model: ModelData;
    text: Text;
    sentences: WorkQueue;
    predictions: Predictions;
    confidences?: Confidences;
  }) =>
    predictSentences(
      job.model,
      job.text,
      takeFrom(job.sentences),
      job.predictions,
      job.confidences,
    ),
  projectByConventions: (job: {
    aligned: AlignedBitext;
    source: Corpus;
    lexicon: WordTable | undefined;
    language: string;
  }) => {
    const { aligned, source, lexicon, language } = job;
    const listed = listedTags(lexicon, aligned.target.forms, language);
    return projectByConventions(aligned, source, listed, language);
  },
  recallHeads: (job: {
    plan: TrainingPlan;
    parser: ParserData;
    sentences: WorkQueue;
    heads: Int32Array;
  }) => recallHeads(job.plan, job.parser, takeFrom(job.sentences), job.heads),
  trainCrf: ({ examples, options }: { examples: Examples; options: CrfOptions }) =>
    trainCrf(examples, options),
  trainRecogniser: ({ examples, options }: { examples: Examples; options: CrfOptions }) =>
    trainRecogniser(examples, options),
  trainHmm: ({ examples, options }: { examples: Examples; options: HmmOptions }) =>
    trainHmm(examples, options),
  trainMember: ({ plan, member }: { plan: TrainingPlan; member: number }) =>
    trainMember(plan, member),
  wordAtoms: (job: { forms: string[]; knowledge: WordKnowledge }) =>
    wordAtoms(job.forms, job.knowledge),
};

export type RecipeTasks = typeof tasks;
export default serveTasks(tasks);

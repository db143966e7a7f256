export { TreegraftError } from "@treegraft/core";
export { formatConllu, parseConllu, type Sentence, type Word } from "@treegraft/corpus";
export type { Confidences } from "./analyser.ts";
export type { Keep } from "./columns.ts";
export {
  type AnnotatedSentence,
  type AnnotatedWord,
  type AnnotateOptions,
  type Input,
  loadModel,
  Model,
  type SentenceOptions,
} from "./model.ts";
export {
  decodeModel,
  encodeModel,
  type ModelData,
  type ModelHeader,
  modelSchema,
} from "./model-file.ts";
export {
  emptyPredictions,
  type PredictedCorpus,
  type Predictions,
  predictedCorpus,
  predictSentences,
} from "./predictions.ts";
export type { Retagging } from "./retagging.ts";

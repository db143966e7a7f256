import { inSharedMemory, shareOut } from "@treegraft/core/node";
import { sentenceCount, type Text } from "@treegraft/corpus";
import {
  type Confidences,
  emptyPredictions,
  type ModelData,
  type Predictions,
} from "@treegraft/runtime";
import type { Job } from "./job.ts";

/** Annotates a flat text on all threads. */
export async function predict(
  model: ModelData,
  { forms, words, starts }: Text,
  { workers }: Job,
  confidences?: Confidences,
): Promise<Predictions> {
  const text = { forms, words, starts };
  const shared = inSharedMemory({ model, text, predictions: emptyPredictions(text) });
  await shareOut(workers, sentenceCount(text), (sentences) =>
    workers.run("predictSentences", { ...shared, sentences, confidences }),
  );
  return shared.predictions;
}

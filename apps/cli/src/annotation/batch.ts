import {
  conlluSentences,
  createSentence,
  createWord,
  formatConllu,
  type Sentence,
} from "@treegraft/corpus";
import { loadModel, type Model, type SentenceOptions } from "@treegraft/runtime";

/** A piece of the input that can be annotated on its own. */
export type Batch =
  | { kind: "conllu"; text: string; file: string; firstLine: number }
  | { kind: "text" | "tokens"; blocks: string[] };

export interface BatchJob extends SentenceOptions {
  /** The model file's bytes, and a number that tells it from others in this process. */
  model: { id: number; bytes: Uint8Array; file: string };
  batch: Batch;
  kBest?: number;
}

let loaded: { id: number; model: Model } | undefined;

/** Opens the model once on each thread, however many batches there are. */
export function modelOf({ id, bytes, file }: BatchJob["model"]): Model {
  if (loaded?.id !== id) loaded = { id, model: loadModel(bytes, file) };
  return loaded.model;
}

/** Returns CoNLL-U: whole if that came in, else each sentence's trees, for the caller to number. */
export function annotateBatch({ model: source, batch, kBest, ...options }: BatchJob): string[][] {
  const model = modelOf(source);
  const sentences = Array.from(sentencesOf(batch, model), (sentence) =>
    (kBest
      ? model.kBest(sentence, kBest, options)
      : [model.annotateSentence(sentence, options)]
    ).map(formatConllu),
  );
  return batch.kind === "conllu" ? [[sentences.flat().join("")]] : sentences;
}

/** One at a time, so that each is gone before the next collection of garbage. */
export function sentencesOf(batch: Batch, model: Model): Iterable<Sentence> {
  if (batch.kind === "conllu") return conlluSentences(batch.text, batch.file, batch.firstLine);
  if (batch.kind === "text") return batch.blocks.values().flatMap((block) => model.tokenize(block));
  return batch.blocks.values().map((line) => {
    const forms = line.normalize("NFC").trim().split(/\s+/);
    return {
      ...createSentence(forms.map((form) => createWord(form))),
      comments: [`# text = ${forms.join(" ")}`],
    };
  });
}

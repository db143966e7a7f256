import { type Corpus, type Layer, type Text, UNKNOWN, unannotated } from "@treegraft/corpus";
import { Analyser, type Confidences } from "./analyser.ts";
import type { ModelData } from "./model-file.ts";

/** A model's predictions for a flat text. Each array is [word]. */
export interface Predictions {
  /** Indices into the model's own lists of labels, or UNKNOWN. */
  tags: Int32Array;
  relations: Int32Array;
  entities: Int32Array;
  heads: Int32Array;
  /** Zero unless asked for. */
  tagConfidence: Float32Array;
  headConfidence: Float32Array;
}

/** A corpus that a model annotated, with how sure it was. */
export interface PredictedCorpus extends Corpus {
  tagConfidence: Float32Array;
  headConfidence: Float32Array;
}

export function emptyPredictions({ words: { length } }: Text): Predictions {
  const unknown = (): Int32Array => new Int32Array(length).fill(UNKNOWN);
  return {
    tags: unknown(),
    relations: unknown(),
    entities: unknown(),
    heads: unknown(),
    tagConfidence: new Float32Array(length),
    headConfidence: new Float32Array(length),
  };
}

/** Annotates some of a text's sentences in place, so that threads can share the work. */
export function predictSentences(
  model: ModelData,
  text: Text,
  sentences: Iterable<number>,
  predictions: Predictions,
  confidences?: Confidences,
): void {
  const analyser = new Analyser(model);
  const names = labelNames(model);
  const numbers = LABEL_COLUMNS.map(
    (column) => new Map(names[column].map((name, index) => [name, index])),
  );
  for (const sentence of sentences) {
    const start = text.starts[sentence];
    const forms: string[] = [];
    for (let word = start; word < text.starts[sentence + 1]; word++)
      forms.push(text.forms[text.words[word]]);
    const analysis = analyser.analyse(forms, {}, confidences);
    for (const column of ["heads", "tagConfidence", "headConfidence"] as const) {
      predictions[column].set(analysis[column] ?? [], start);
    }
    for (const [index, column] of LABEL_COLUMNS.entries()) {
      const labels = analysis[column] ?? [];
      for (let word = 0; word < labels.length; word++) {
        predictions[column][start + word] = numbers[index].get(labels[word]) ?? UNKNOWN;
      }
    }
  }
}

export function predictedCorpus(
  model: ModelData,
  text: Text,
  predictions: Predictions,
): PredictedCorpus {
  const names = labelNames(model);
  const layer = (column: LabelColumn): Layer => ({
    names: names[column],
    sets: [],
    values: predictions[column],
  });
  return {
    ...unannotated(text),
    ...predictions,
    tags: layer("tags"),
    relations: layer("relations"),
    entities: layer("entities"),
  };
}

const LABEL_COLUMNS = ["tags", "relations", "entities"] as const;
type LabelColumn = (typeof LABEL_COLUMNS)[number];

function labelNames({ tagger, parser, entities }: ModelData): Record<LabelColumn, string[]> {
  return {
    tags: tagger?.labels ?? [],
    relations: parser?.relations ?? [],
    entities: entities?.labels ?? [],
  };
}

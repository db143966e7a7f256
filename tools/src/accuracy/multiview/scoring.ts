import { indices } from "@treegraft/core";
import {
  type Corpus,
  sentenceCount,
  sentencesOf,
  type Tally,
  tallyEntities,
  withoutSubtype,
} from "@treegraft/corpus";
import {
  emptyPredictions,
  type ModelData,
  predictedCorpus,
  predictSentences,
} from "@treegraft/runtime";

/** [sentence] how a system did against the gold. */
export type Measure = (gold: Corpus, system: Corpus) => Tally[];

export const entityTallies: Measure = (gold, system) =>
  tallyEntities([...sentencesOf(gold)], [...sentencesOf(system)], { types: ["PER", "LOC", "ORG"] })
    .bySentence;

export const attachmentTallies: Measure = (gold, system) => headTallies(gold, system, () => true);

/** The heads of the nouns that have a preposition. */
export const prepositionTallies: Measure = (gold, system) => {
  const { starts, heads, relations, tags } = gold;
  const relationOf = (word: number): string =>
    withoutSubtype(relations.names[relations.values[word]]);
  const objects = new Set<number>();
  for (let sentence = 0; sentence < sentenceCount(gold); sentence++) {
    for (let word = starts[sentence]; word < starts[sentence + 1]; word++) {
      if (relationOf(word) === "case" && tags.names[tags.values[word]] === "ADP")
        objects.add(starts[sentence] + heads[word] - 1);
    }
  }
  return headTallies(
    gold,
    system,
    (word) => objects.has(word) && ["nmod", "obl"].includes(relationOf(word)),
  );
};

function headTallies(gold: Corpus, system: Corpus, counts: (word: number) => boolean): Tally[] {
  return Array.from(gold.starts.subarray(1), (end, sentence) => {
    let [correct, total] = [0, 0];
    for (let word = gold.starts[sentence]; word < end; word++) {
      if (!counts(word)) continue;
      total++;
      if (gold.heads[word] === system.heads[word]) correct++;
    }
    return { correct, gold: total, system: total };
  });
}

/** What a model makes of a corpus's words, with no translation. */
export function annotateAlone(model: ModelData, corpus: Corpus): Corpus {
  const predictions = emptyPredictions(corpus);
  predictSentences(model, corpus, indices(sentenceCount(corpus)), predictions);
  return predictedCorpus(model, corpus, predictions);
}

import type { Corpus } from "@treegraft/corpus";
import { type LemmatiserData, trainLemmatiser, type WordKnowledge } from "@treegraft/models";
import type { Words } from "./words.ts";

/** Lemma rules for a tagger's tags, if the corpora or the dictionary have lemmas. */
export function trainLemmaStage(
  corpora: readonly Corpus[],
  tags: readonly string[],
  knowledge: WordKnowledge,
  { dictionary, tagSet }: Words,
): LemmatiserData | undefined {
  const listed = { ...dictionary.lemmas, tags: dictionary.lemmas.tags.map(tagSet.rename) };
  return trainLemmatiser({ knowledge, corpora, listed, tags });
}

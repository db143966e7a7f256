import { indices, runStage, TreegraftError } from "@treegraft/core";
import {
  buildCorpus,
  type Corpus,
  concatCorpora,
  mapEntityTypes,
  mergeEntityTypes,
  OUTSIDE,
  selectSentences,
  sentenceCount,
  type Text,
  UNKNOWN,
  unannotated,
} from "@treegraft/corpus";
import { readCorpus, readRawText } from "@treegraft/corpus/node";
import {
  type CrfOptions,
  casingTable,
  nameTable,
  type TaggerData,
  type WordKnowledge,
} from "@treegraft/models";
import type { ModelData } from "@treegraft/runtime";
import * as z from "zod";
import { paths } from "../options.ts";
import type { Job } from "./job.ts";
import { withNovelNames } from "./novel-names.ts";
import { examplesOf, labelsIn } from "./tagger-stage.ts";

export const entityTypesOption = z
  .array(z.string().regex(/^[^\s=|]+(=[^\s=|]+)?$/, "expected TYPE or OLD=NEW"))
  .default([])
  .meta({ description: "keep only these entity types; OLD=NEW renames one", value: "TYPE" });

export const entityOptions = {
  entityTypes: entityTypesOption,
  names: paths.default([]).meta({
    description: "entity corpora in any language, whose names become features",
    value: "FILE",
  }),
};

interface EntitySettings extends z.output<z.ZodObject<typeof entityOptions>> {
  text: string[];
  seed: number;
  encoding?: string;
}

/** How many times a corrected sentence counts. */
const GOLD_WEIGHT = 3;
/** A partly labelled corpus of more words than this is thinned to the sentences with new names. */
const MAX_PARTIAL_WORDS = 400_000;

/** For labels that a model gave: smaller steps, and more words read as if they were new. */
export const FOR_NOISY_LABELS = { rate: 0.06, dropout: 8 };

export function hasEntities({ entities }: Corpus): boolean {
  return entities.names.some((label) => label !== OUTSIDE);
}

/** Reads files that must have entities, with the types that `--entity-types` asks for. */
export async function readEntityCorpus(
  files: readonly string[],
  { entityTypes, encoding }: Pick<EntitySettings, "entityTypes" | "encoding">,
): Promise<Corpus> {
  const corpus = await readCorpus(files, { encoding });
  if (!hasEntities(corpus)) {
    throw new TreegraftError("No word here is part of an entity.", {
      file: files.join(", "),
      remedy:
        "Give a word and a label such as B-PER on each line, or CoNLL-U with NE=B-PER in MISC.",
    });
  }
  return { ...corpus, entities: mapEntityTypes(corpus.entities, entityTypes) };
}

/** A model's knowledge with what a recogniser also reads: the casing of a text, and known names. */
export function withEntityTables(
  { language, tables }: WordKnowledge,
  text: Text,
  names?: Corpus,
): WordKnowledge {
  const name = names && { name: nameTable(names, language) };
  return { language, tables: { ...tables, casing: casingTable(text, language), ...name } };
}

/** Trains on the sentences in which some word has an entity label. */
export async function fitRecogniser(
  corpus: Corpus,
  knowledge: WordKnowledge,
  options: Pick<CrfOptions, "seed" | "templates" | "passes" | "rate" | "dropout">,
  job: Job,
): Promise<TaggerData> {
  const { starts, entities } = corpus;
  const isLabelled = (sentence: number): boolean =>
    entities.values
      .subarray(starts[sentence], starts[sentence + 1])
      .some((value) => value !== UNKNOWN);
  const chosen = selectSentences(corpus, indices(sentenceCount(corpus)).filter(isLabelled));
  // Every type needs its B- label, even if the files only ever continue it.
  const labels = labelsIn([chosen.entities]).flatMap((label) => [
    label.replace(/^I-/, "B-"),
    label,
  ]);
  const examples = await examplesOf(
    { ...chosen, tags: chosen.entities },
    [...new Set([OUTSIDE, ...labels])],
    knowledge,
    job,
  );
  return job.workers.run("trainRecogniser", { examples, options });
}

/** Adds a recogniser to a model, from a corpus and the corrected sentences. */
export function trainEntityStage(
  corpus: Corpus,
  gold: Corpus,
  model: ModelData,
  settings: EntitySettings,
  job: Job,
): Promise<ModelData> {
  return runStage(job, "Training the entity recogniser", async () => {
    const { language } = model.knowledge;
    const { text, names, entityTypes, encoding, seed } = settings;
    const raw =
      text.length > 0
        ? unannotated(await readRawText(text, { language, encoding }, job))
        : buildCorpus([]);
    const knowledge = withEntityTables(
      model.knowledge,
      concatCorpora([corpus, gold, raw]),
      names.length > 0 ? await readEntityCorpus(names, { entityTypes: [], encoding }) : undefined,
    );
    const isNoisy = isProjected(corpus);
    const isThinned = isNoisy && corpus.words.length > MAX_PARTIAL_WORDS;
    const kept = isThinned
      ? selectSentences(corpus, withNovelNames(corpus, corpus.starts, seed))
      : corpus;
    const all = concatCorpora([kept, ...new Array<Corpus>(GOLD_WEIGHT).fill(gold)]);
    const merged = mergeEntityTypes(all.entities, [kept.words.length, all.words.length]);
    const labelled = { ...all, entities: mapEntityTypes(merged, entityTypes) };
    return {
      ...model,
      knowledge,
      entities: await fitRecogniser(
        labelled,
        knowledge,
        { seed, ...(isNoisy && FOR_NOISY_LABELS) },
        job,
      ),
    };
  });
}

/** Whether many sentences have labels on only some of their words, as projection leaves them. */
function isProjected({ starts, entities }: Corpus): boolean {
  const partial = indices(starts.length - 1).filter((sentence) => {
    const values = entities.values.subarray(starts[sentence], starts[sentence + 1]);
    return values.includes(UNKNOWN) && values.some((value) => value !== UNKNOWN);
  });
  return partial.length > 0.05 * starts.length;
}

import { TreegraftError } from "@treegraft/core";
import { type Corpus, sentenceCount, UNKNOWN } from "@treegraft/corpus";
import type { WordTable } from "@treegraft/models";
import type { ModelData } from "@treegraft/runtime";
import type { TaggingSettings, TrainSettings } from "../recipes/train-options.ts";
import { VERSION } from "../version.ts";
import { hasEntities, trainEntityStage } from "./entity-stage.ts";
import type { Job } from "./job.ts";
import { trainLemmaStage } from "./lemma-stage.ts";
import { chooseRetagging, trainParserStage } from "./parser-stage.ts";
import type { TagSet } from "./tag-set.ts";
import { trainTaggerStage } from "./tagger-stage.ts";
import { studyText, type TextStudy, withForms } from "./text-study.ts";
import { usualTagTable } from "./word-lists.ts";
import { constrainedTags, overriddenTags, type Words } from "./words.ts";

/** Trains every annotator that a partly annotated corpus has something to teach. */
export async function trainModel(
  corpus: Corpus,
  gold: Corpus,
  words: Words,
  settings: TrainSettings,
  job: Job,
): Promise<ModelData> {
  return completeModel(
    await trainTagging(corpus, gold, words, settings, job),
    corpus,
    gold,
    settings,
    job,
  );
}

/** The first half of training, which reads only forms and tags: a model up to its tagger. */
export async function trainTagging(
  corpus: Corpus,
  gold: Corpus,
  words: Words,
  settings: TaggingSettings,
  job: Job,
  study?: TextStudy,
): Promise<ModelData> {
  const { language } = words;
  const text = withForms(corpus);
  const { knowledge, tokenizer } = study ?? (await studyText(text, words, settings, job));
  const model: ModelData = {
    header: {
      language,
      createdBy: `treegraft ${VERSION}`,
      training: describe(text, gold, words, settings),
    },
    tokenizer,
    knowledge,
    allowedTags: renamed(words.overrides, words.tagSet),
  };
  const constrained = {
    ...text,
    tags: constrainedTags(text, words, settings.dictionary, settings.constraints),
  };
  const tagged = { ...text, tags: overriddenTags(constrained, words) };
  if (
    !settings.givenTags &&
    wants(settings, "tag") &&
    [tagged, gold].some(({ tags }) => tags.values.some(isKnown))
  ) {
    model.knowledge.tables.usual = usualTagTable(tagged, language);
    model.tagger = await trainTaggerStage(tagged, gold, model, settings, job);
  }
  if (model.tagger && wants(settings, "lemma")) {
    model.lemmatiser = trainLemmaStage([text, gold], model.tagger.labels, knowledge, words);
  }
  return model;
}

/** The second half: the annotators that come after the tagger. */
export async function completeModel(
  tagging: ModelData,
  corpus: Corpus,
  gold: Corpus,
  settings: Omit<TrainSettings, "constraints">,
  job: Job,
): Promise<ModelData> {
  const model = { ...tagging };
  if (wants(settings, "parse") && [corpus, gold].some(({ heads }) => heads.some(isKnown))) {
    model.parser = await trainParserStage(corpus, gold, model, settings, job);
    if (model.tagger) model.retagging = chooseRetagging(corpus, model.parser, settings);
  }
  for (const [task, annotator, lack] of [
    ["parse", model.parser, "no parser, as no word has a head"],
    ["lemma", model.lemmatiser, "no lemmas, as neither the lexicon nor the sentences have any"],
  ] as const) {
    if (settings.task.includes(task) && !annotator)
      job.onProgress?.({ kind: "warning", message: `The model has ${lack}.` });
  }
  if (wants(settings, "ner") && [corpus, gold].some(hasEntities))
    return trainEntityStage(withForms(corpus), gold, model, settings, job);
  if (settings.task.includes("ner")) {
    throw new TreegraftError("There is nothing to learn from: no word is part of an entity.", {
      remedy: "Give files with labels such as B-PER, or --entities with a bitext.",
    });
  }
  if (!model.tagger && !model.parser) {
    throw new TreegraftError("There is nothing to learn from: no word has a tag or a head.", {
      remedy: "Give annotated sentences, or a --lexicon that has some of the words.",
    });
  }
  return model;
}

/** Whether a task is asked for, by name or by naming none. Parsing and lemmas need tags. */
export function wants(
  { task }: Pick<TrainSettings, "task">,
  name: TrainSettings["task"][number],
): boolean {
  return (
    task.length === 0 ||
    task.includes(name) ||
    (name === "tag" && (task.includes("parse") || task.includes("lemma")))
  );
}

const isKnown = (value: number): boolean => value !== UNKNOWN;

function renamed(table: WordTable | undefined, { rename }: TagSet): WordTable | undefined {
  return (
    table && { ...table, labels: table.labels.map((tags) => tags.split(",").map(rename).join()) }
  );
}

function describe(
  corpus: Corpus,
  gold: Corpus,
  words: Words,
  settings: TaggingSettings,
): ModelData["header"]["training"] {
  const { recipe, tagger, optimizer, seed } = settings;
  return {
    recipe,
    tagger,
    optimizer,
    seed,
    sentences: sentenceCount(corpus),
    words: corpus.words.length,
    goldSentences: sentenceCount(gold),
    lexiconWords: words.dictionary.tags.size,
  };
}

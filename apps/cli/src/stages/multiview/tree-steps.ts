import { choosePairs } from "@treegraft/align";
import { countWhere, TreegraftError } from "@treegraft/core";
import { buildCorpus, type Corpus, concatCorpora, UNKNOWN } from "@treegraft/corpus";
import { readCorpus } from "@treegraft/corpus/node";
import { type ParserData, planTraining } from "@treegraft/parser";
import * as z from "zod";
import { parserOptions, trainMembers, trainParserStage } from "../parser-stage.ts";
import { examplesOf, taggerOptions, trainTaggerStage } from "../tagger-stage.ts";
import type { TaskSteps } from "./task-steps.ts";

/** Free translations have trees that differ, so only this share of the words is considered. */
const LITERAL_SHARE = 0.7;
/** Shorter segments have little to get wrong, and longer ones are slow. */
const LENGTHS = { least: 8, most: 50 };
/** Gold sentences are repeated until they have about this share of the labelled ones' words. */
const GOLD_SHARE = 0.3;
const MAX_GOLD_COPIES = 10;
/** About how many words the weakened parser reads, and the full one when it is retrained. */
const READINGS = { weak: 200_000, retraining: 400_000 };
const MAX_PASSES = 4;
/** Labelled tags are sometimes wrong, so the tagger takes small steps. */
const RETAGGING = { rate: 0.02, passes: 1 };

const countArcs = ({ heads }: Corpus): number => countWhere(heads, (head) => head !== UNKNOWN);
const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);
const passesOver = ({ words }: Corpus, readings: number): number =>
  clamp(readings / words.length, 1, MAX_PASSES);

export const treeSteps: TaskSteps = {
  maxWords: 200_000,
  trainingPairs: 1000,
  count: countArcs,

  async read(files, { encoding }) {
    const corpus = await readCorpus(files, { encoding });
    if (countArcs(corpus) > 0 && corpus.tags.names.length > 0) return corpus;
    throw new TreegraftError("These sentences lack tags or heads.", {
      file: files.join(", "),
      remedy: "Give a treebank, or use `multiview ner` for entities.",
    });
  },

  async train(gold, { model }, { seed }, job) {
    const none = buildCorpus([]);
    const settings = { ...z.object({ ...taggerOptions, ...parserOptions }).parse({}), seed };
    const tagging = {
      ...model,
      tagger: await trainTaggerStage(gold, none, model, settings, job),
    };
    const epochs = passesOver(gold, READINGS.weak);
    const [parser, weak] = await Promise.all([
      trainParserStage(gold, none, tagging, settings, job),
      trainMembers(planTraining(gold, model.knowledge, { algorithm: "graph", epochs, seed }), job),
    ]);
    return { full: { ...tagging, parser }, weak: { parser: weak } };
  },

  async choose(aligned) {
    const { words, segments } = aligned.target;
    const literal = choosePairs(aligned, LITERAL_SHARE * words.length);
    const fitting = literal.filter((pair) => {
      const length = segments[pair + 1] - segments[pair];
      return length >= LENGTHS.least && length <= LENGTHS.most;
    });
    return fitting.length > 0 ? fitting : literal;
  },

  async retrain(model, { gold, labelled }, { seed }, job) {
    const { knowledge, tagger: oldTagger, parser: oldParser } = model;
    if (!oldTagger || !oldParser) throw new Error("Only a model from `train` can be retrained.");
    const copies = clamp(
      Math.round((GOLD_SHARE * labelled.words.length) / gold.words.length),
      1,
      MAX_GOLD_COPIES,
    );
    const corpus = concatCorpora([labelled, ...new Array<Corpus>(copies).fill(gold)]);
    const epochs = passesOver(corpus, READINGS.retraining);
    const examples = await examplesOf(corpus, oldTagger.labels, knowledge, job);
    const [tagger, parser] = await Promise.all([
      job.workers.run("trainCrf", {
        examples,
        options: { ...RETAGGING, initial: oldTagger, seed },
      }),
      trainMembers(planTraining(corpus, knowledge, { initial: oldParser, epochs, seed }), job),
    ]);
    const oldShare = gold.words.length / (gold.words.length + labelled.words.length);
    return { ...model, tagger, parser: blend(parser, oldParser, oldShare) };
  },
};

/** A parser with `share` of the weights that it started from, lest it unlearn a large treebank. */
function blend(parser: ParserData, start: ParserData, share: number): ParserData {
  const mix = (part: keyof ParserData["weights"]): Int8Array =>
    parser.weights[part].map((weight, at) =>
      Math.round(weight + share * (start.weights[part][at] - weight)),
    );
  return { ...parser, weights: { heads: mix("heads"), relations: mix("relations") } };
}

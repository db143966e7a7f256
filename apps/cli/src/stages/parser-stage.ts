import { countWhere, runStage } from "@treegraft/core";
import { inSharedMemory, shareOut } from "@treegraft/core/node";
import {
  type Corpus,
  hasCrossingArcs,
  NO_FORM,
  sentenceCount,
  sentencesOf,
  UNKNOWN,
} from "@treegraft/corpus";
import type { WordKnowledge } from "@treegraft/models";
import {
  ALGORITHMS,
  MAX_BEAM,
  mergeMembers,
  type ParserData,
  planTraining,
  type TrainingPlan,
} from "@treegraft/parser";
import { type ModelData, predictedCorpus, type Retagging } from "@treegraft/runtime";
import * as z from "zod";
import { atomsOf } from "./atoms.ts";
import { bestTrees, withoutStrayArcs } from "./best-trees.ts";
import { heldOutTags } from "./held-out-tags.ts";
import type { Job } from "./job.ts";
import { predict } from "./predict.ts";

/**
 * `members` parsers are trained and averaged. Each reads about `readings` words, in passes over at
 * most `partialWords` words of partial trees.
 */
const EFFORTS = {
  low: { beam: 1, members: 2, readings: 400_000, partialWords: 200_000 },
  normal: { beam: 8, members: 2, readings: 1_500_000, partialWords: 500_000 },
  high: { beam: 16, members: 6, readings: 3_000_000, partialWords: 1_500_000 },
};
const [MIN_EPOCHS, MAX_EPOCHS] = [2, 20];
/** A treebank shows how its users' text is punctuated; a translation does not. */
const UNPUNCTUATED = 0.15;
/** Right trees repay more passes than projected ones do. */
const TREEBANK_READINGS = 1.5;
/** A parser that has read fewer words than this is no judge of arcs. */
const MIN_JUDGED_WORDS = 50_000;
const RETAGGING: Retagging = { weight: 0.22, doubt: 2, trials: 4 };
/** A tagger that has learnt from this many right tags gains little from the parser's opinion. */
const LARGE_TREEBANK = 100_000;
/** The graph parser takes about three times as long over a word. */
const READINGS_SHARES = { transition: 1, graph: 0.5 };

export const parserOptions = {
  parser: z.enum(ALGORITHMS).optional().meta({
    description:
      "the algorithm (default: transition, or graph for a treebank full of crossing arcs)",
  }),
  effort: z.enum(["low", "normal", "high"]).default("normal").meta({
    description: "for the parser: low is greedy and quick; high trains six times as long",
  }),
  beam: z.int().min(1).max(MAX_BEAM).optional().meta({
    description: "hypotheses that the transition parser keeps (default: 1, 8 or 16, by --effort)",
  }),
  allTrees: z.boolean().optional().meta({
    description: "learn from projected trees as they are, not from the better half's regular arcs",
  }),
};

type ParserSettings = z.input<z.ZodObject<typeof parserOptions>> & { seed: number };

/**
 * Trains a parser on the corpus's trees, and then on the corrected ones. It reads the tags of
 * `model`'s tagger, or, if there is none, the given tags and FEATS.
 */
export function trainParserStage(
  corpus: Corpus,
  gold: Corpus,
  model: ModelData,
  { parser, effort = "normal", beam, allTrees, seed }: ParserSettings,
  job: Job,
): Promise<ParserData> {
  const budget = EFFORTS[effort];
  const mayBeGraph = effort !== "low" && beam === undefined;
  const algorithm = parser ?? (mayBeGraph && isFreeOrder(corpus) ? "graph" : "transition");
  const { tagger, knowledge } = model;
  const trainOn = async (all: Corpus, initial?: ParserData): Promise<ParserData> => {
    const isComplete = isTreebank(all);
    const isProjected = !isComplete && !initial && !allTrees && hasTagSets(all);
    const trees = isComplete ? all : bestTrees(all, budget.partialWords, isProjected);
    const tagged = tagger ? await retagged(trees, model, job) : trees;
    const isJudged = isProjected && trees.words.length >= MIN_JUDGED_WORDS;
    const readings =
      budget.readings * READINGS_SHARES[algorithm] * (isComplete ? TREEBANK_READINGS : 1);
    const epochs = readings / trees.words.length;
    const isHeldOut = tagger && isComplete && !initial;
    const atoms = await atomsOf(tagged.forms, knowledge, job);
    const taught = isJudged ? await judged(tagged, knowledge, { atoms, seed }, job) : tagged;
    const plan = planTraining(taught, knowledge, {
      algorithm,
      beam: beam ?? budget.beam,
      members: budget.members,
      epochs: Math.min(Math.max(epochs, MIN_EPOCHS), MAX_EPOCHS),
      feats: !tagger && trees.feats.names.length > 0,
      otherTags: isHeldOut ? await heldOutTags(trees, model, tagger, seed, job) : undefined,
      unpunctuated: isComplete ? 0 : UNPUNCTUATED,
      initial,
      atoms,
      seed,
    });
    return trainMembers(plan, job);
  };
  return runStage(job, "Training the parser", async () => {
    if (!hasHeads(corpus)) return trainOn(gold);
    const trained = await trainOn(corpus);
    return hasHeads(gold) ? trainOn(gold, trained) : trained;
  });
}

/** How far the parser may overrule the tagger, each trial at the price of a search. */
export function chooseRetagging(
  corpus: Corpus,
  { algorithm, beam }: ParserData,
  { effort }: ParserSettings,
): Retagging | undefined {
  // Only a beam's scores compare whole trees cheaply.
  if (algorithm !== "transition" || beam === 1) return undefined;
  const isTaggerStrong = corpus.words.length >= LARGE_TREEBANK && isTreebank(corpus);
  return isTaggerStrong && effort !== "high" ? undefined : RETAGGING;
}

/** The trees less the arcs that a quickly trained parser finds stray. */
async function judged(
  trees: Corpus,
  knowledge: WordKnowledge,
  { atoms, seed }: { atoms: Int32Array; seed: number },
  job: Job,
): Promise<Corpus> {
  const options = { beam: 1, epochs: 1, members: 2, atoms, seed: seed + 1 };
  const plan = inSharedMemory(planTraining(trees, knowledge, options));
  const parser = await trainMembers(plan, job);
  const shared = inSharedMemory({ plan, parser, heads: new Int32Array(trees.words.length) });
  await shareOut(job.workers, sentenceCount(trees), (sentences) =>
    job.workers.run("recallHeads", { ...shared, sentences }),
  );
  return withoutStrayArcs(trees, shared.heads);
}

/** Projection leaves words with several tags; people who annotate by hand seldom do. */
const hasTagSets = ({ tags }: Corpus): boolean => tags.values.some((tag) => tag < UNKNOWN);

const hasHeads = ({ heads }: Corpus): boolean => heads.some((head) => head !== UNKNOWN);

/** Trains a plan's members side by side, and merges them. */
export async function trainMembers(given: TrainingPlan, job: Job): Promise<ParserData> {
  const plan = inSharedMemory(given);
  const members = Array.from({ length: plan.members }, (_, member) =>
    job.workers.run("trainMember", { plan, member }),
  );
  return mergeMembers(plan, await Promise.all(members));
}

/** Fewer sentences than this cannot be cut into folds. */
const MIN_TREEBANK = 20;

/** A treebank gives nearly every word a tag and a head; projection never does. */
function isTreebank(corpus: Corpus): boolean {
  const gaps = countWhere(
    corpus.heads,
    (head, word) => head === UNKNOWN || corpus.tags.values[word] < 0,
  );
  return sentenceCount(corpus) >= MIN_TREEBANK && gaps <= 0.02 * corpus.words.length;
}

/** The share of a treebank's sentences with crossing arcs from which the graph parser wins. */
const FREE_ORDER = 1 / 3;

function isFreeOrder(corpus: Corpus): boolean {
  if (!isTreebank(corpus)) return false;
  let crossing = 0;
  for (const { words } of sentencesOf(corpus)) if (hasCrossingArcs(words)) crossing++;
  return crossing > FREE_ORDER * sentenceCount(corpus);
}

/** The corpus with the tagger's tags on every word that has a form. */
async function retagged(corpus: Corpus, model: ModelData, job: Job): Promise<Corpus> {
  const { tags } = predictedCorpus(model, corpus, await predict(model, corpus, job));
  const noForm = corpus.forms.indexOf(NO_FORM);
  const own = corpus.tags.names.map((name) => tags.names.indexOf(name));
  const values = tags.values.map((tag, word) =>
    corpus.words[word] === noForm ? (own[corpus.tags.values[word]] ?? UNKNOWN) : tag,
  );
  return { ...corpus, tags: { ...tags, values } };
}

import { countWhere, indices, runStage } from "@treegraft/core";
import { inSharedMemory } from "@treegraft/core/node";
import {
  type Corpus,
  concatCorpora,
  type Layer,
  relabel,
  selectSentences,
  sentenceCount,
} from "@treegraft/corpus";
import {
  averageCrfs,
  type CrfOptions,
  compileTemplates,
  type Examples,
  SEQUENCE_SPACE,
  TAGGER_TEMPLATES,
  type TaggerData,
  WORD_TEMPLATES,
  type WordKnowledge,
} from "@treegraft/models";
import { type ModelData, predictedCorpus } from "@treegraft/runtime";
import * as z from "zod";
import { atomsOf } from "./atoms.ts";
import type { Job } from "./job.ts";
import { predict } from "./predict.ts";

/** Throws for a template that cannot be compiled, so that this shows before any work is done. */
function isTemplate(name: string): boolean {
  return (
    name === "default" || name === "word" || compileTemplates([name], SEQUENCE_SPACE).count > 0
  );
}

export const taggerOptions = {
  tagger: z
    .enum(["crf", "hmm", "hmm2"])
    .default("crf")
    .meta({ description: "the tagger: a CRF, or an HMM of first or second order" }),
  optimizer: z.enum(["online", "lbfgs"]).default("online").meta({
    description: "how the tagger is fitted; online is AdaGrad for a CRF and EM for an HMM",
  }),
  l2: z.number().min(0).default(1).meta({ description: "the L2 penalty of L-BFGS and of an HMM" }),
  taggerFeatures: z.array(z.string().refine(isTemplate)).default([]).meta({
    description:
      'feature templates such as "w0.suffix3 w+1.key", among which "default" and "word" stand for the built-in sets',
    value: "TEMPLATE",
  }),
};

type TaggerSettings = z.output<z.ZodObject<typeof taggerOptions>> & { seed: number };

function taggerTemplates(
  { tagger, taggerFeatures }: TaggerSettings,
  { tables }: WordKnowledge,
): string[] {
  const named =
    taggerFeatures.length > 0 ? taggerFeatures : [tagger === "crf" ? "default" : "word"];
  const defaults = TAGGER_TEMPLATES.filter(
    (template) => tables.dictionary || !/\.(?:dictionary|stem)/.test(template),
  );
  return named.flatMap((name) =>
    name === "default" ? defaults : name === "word" ? WORD_TEMPLATES : name,
  );
}

/** Sorted, so that a model's labels do not depend on the order of its sentences. */
export function labelsIn(layers: readonly Layer[]): string[] {
  return [...new Set(layers.flatMap((layer) => relabel(layer, []).names))].sort();
}

export async function examplesOf(
  { forms, words, starts, tags }: Corpus,
  labels: readonly string[],
  knowledge: WordKnowledge,
  job: Job,
): Promise<Examples> {
  return inSharedMemory({
    text: { forms, words, starts },
    layer: relabel(tags, labels),
    atoms: await atomsOf(forms, knowledge, job),
  });
}

/** Projected tags are often wrong, so they get small steps, and the model may overrule them. */
const WEAK_SUPERVISION = { rate: 0.016, trust: 1.2 };
/** Weak supervision is plentiful: one pass over this many words is one thread's work. */
const SHARE_WORDS = 400_000;
const MANY_TEMPLATES = 25;
const MAX_SHARES = 16;
const MAX_PASSES = 8;
/** Corrected sentences are few, and what they say of a word must stick. */
const FINE_TUNING = { rate: 0.06, dropout: 0.1 };
const SELF_TRAINING = { rate: 0.016, trust: 2, passes: 1 };
const LAST_TUNING = { ...FINE_TUNING, rate: 0.04 };
const RETAGGED_WORDS = 250_000;

/** A treebank gives nearly every word one tag; links and dictionaries never do. */
function isWeak({ values }: Layer): boolean {
  return countWhere(values, (value) => value < 0) > 0.01 * values.length;
}

async function fitTagger(
  examples: Examples,
  templates: string[],
  { tagger, optimizer, l2, seed }: TaggerSettings,
  { workers }: Job,
): Promise<TaggerData> {
  const fitCrf = (options: CrfOptions): Promise<TaggerData> =>
    workers.run("trainCrf", { examples, options: { templates, l2, seed, ...options } });
  if (tagger !== "crf") {
    const order = tagger === "hmm" ? 1 : 2;
    const method = optimizer === "lbfgs" ? "lbfgs" : "em";
    return workers.run("trainHmm", {
      examples,
      options: { templates, l2, order, optimizer: method },
    });
  }
  if (optimizer === "lbfgs") return fitCrf({ optimizer });
  // With few features, the small steps would leave the model half trained.
  if (!isWeak(examples.layer) || templates.length < MANY_TEMPLATES) return fitCrf({});
  const size = examples.text.words.length / SHARE_WORDS;
  const shares = Math.min(2 * Math.round(size / 2), MAX_SHARES) || 1;
  const passes = Math.min(Math.ceil((1.4 * shares) / size - 0.5), MAX_PASSES) || 1;
  const crfs = Array.from({ length: shares }, (_, index) =>
    fitCrf({ ...WEAK_SUPERVISION, passes, share: [index, shares] }),
  );
  return averageCrfs(await Promise.all(crfs));
}

/** An HMM cannot be fine-tuned, so it reads the corrected sentences this many times instead. */
const GOLD_COPIES = 10;

/** Trains a tagger on a partly tagged corpus, and then on the corrected sentences, if any. */
export function trainTaggerStage(
  corpus: Corpus,
  gold: Corpus,
  model: ModelData,
  settings: TaggerSettings,
  job: Job,
): Promise<TaggerData> {
  const { knowledge, allowedTags } = model;
  return runStage(job, "Training the tagger", async () => {
    // The user's own list may have a tag that the text never shows.
    const listed = allowedTags?.labels.flatMap((tags) => tags.split(",")) ?? [];
    const labels = [...new Set([...labelsIn([corpus.tags, gold.tags]), ...listed])].sort();
    const fit = async (text: Corpus): Promise<TaggerData> =>
      fitTagger(
        await examplesOf(text, labels, knowledge, job),
        taggerTemplates(settings, knowledge),
        settings,
        job,
      );
    if (gold.tags.names.length === 0) return fit(corpus);
    if (settings.tagger !== "crf")
      return fit(concatCorpora([corpus, ...Array<Corpus>(GOLD_COPIES).fill(gold)]));
    const tune = async (
      initial: TaggerData,
      text: Corpus,
      options: CrfOptions,
    ): Promise<TaggerData> =>
      job.workers.run("trainCrf", {
        examples: await examplesOf(text, labels, knowledge, job),
        options: { ...options, initial, seed: settings.seed },
      });
    const initial = await fit(corpus);
    const tagger = await tune(initial, gold, FINE_TUNING);
    if (!isWeak(corpus.tags)) return tagger;
    // The corrections' conventions spread to more contexts if the text is tagged by them first.
    const step = Math.ceil(corpus.words.length / RETAGGED_WORDS);
    const sample = selectSentences(
      corpus,
      indices(sentenceCount(corpus)).filter((at) => at % step === 0),
    );
    const retagged = predictedCorpus(
      { ...model, tagger },
      sample,
      await predict({ ...model, tagger }, sample, job),
    );
    return tune(await tune(initial, retagged, SELF_TRAINING), gold, LAST_TUNING);
  });
}

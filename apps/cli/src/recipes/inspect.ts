import { projectedDictionary } from "@treegraft/align";
import { type RunContext, wordKey } from "@treegraft/core";
import * as z from "zod";
import { parseOptions } from "../options.ts";
import { type Disagreement, findDisagreements } from "../stages/disagreements.ts";
import { withJob } from "../stages/job.ts";
import { gatherEvidence } from "../stages/projection.ts";
import { glossModel } from "../stages/source-side.ts";
import { targetTags, targetText } from "../stages/tag-projection.ts";
import { readTagSet } from "../stages/tag-set.ts";
import { readWords } from "../stages/words.ts";
import { checkNamedFiles } from "./early-checks.ts";
import { evidenceOptions, projectOptions } from "./project-options.ts";
import { runOptions, wordOptions } from "./train-options.ts";

const { recipe: _recipe, ...jobOptions } = runOptions;

export const inspectOptions = z.strictObject({
  ...evidenceOptions,
  lexicon: wordOptions.lexicon,
  overrides: wordOptions.overrides,
  count: z.int().min(1).default(100).meta({ description: "how many words to list", short: "n" }),
  ...jobOptions,
});
export type InspectOptions = z.input<typeof inspectOptions>;

export interface InspectedWord extends Disagreement {
  /** The tags that `transfer` would teach for it. */
  tags: string[];
}

/** Lists the frequent words on which the links and the dictionary disagree. */
export async function inspect(
  options: InspectOptions,
  context: RunContext = {},
): Promise<InspectedWord[]> {
  const { count, ...given } = parseOptions(inspectOptions, options);
  const settings = projectOptions.parse(given);
  await checkNamedFiles(settings);
  return withJob(settings, context, async (job) => {
    const words = await readWords(settings, await readTagSet("ud"), settings.to, job, () =>
      glossModel(settings, job),
    );
    const evidence = await gatherEvidence(words, settings, job);
    const text = targetText(evidence);
    const projected = await targetTags(text, evidence, words, settings, job);
    const taught = projectedDictionary(text, projected, words.language);
    const tagsByWord = new Map(
      text.forms.map((form, index) => [wordKey(form, words.language), taught[index]]),
    );
    return findDisagreements(evidence, words)
      .slice(0, count)
      .map((entry) => {
        const tags = tagsByWord.get(entry.word) ?? [];
        return { ...entry, tags: tags.length > 0 ? [...tags] : entry.listed };
      });
  });
}

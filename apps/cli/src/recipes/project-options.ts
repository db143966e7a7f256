import { CONSTRAINTS } from "@treegraft/align";
import { bitextFiles } from "@treegraft/corpus/node";
import * as z from "zod";
import { bitextOptions } from "../bitext-options.ts";
import { languageOption, outputOption, path, paths } from "../options.ts";
import { arcOptions } from "../stages/arc-projection.ts";
import { parserOptions } from "../stages/parser-stage.ts";
import { namedFiles } from "./early-checks.ts";
import { runOptions, taggingOptions, wordOptions } from "./train-options.ts";

/** The bitext, its links, and where its source side's annotation comes from. */
export const evidenceOptions = {
  ...bitextOptions,
  to: languageOption("target language"),
  treebank: paths
    .default([])
    .meta({ description: "train the source model on this treebank", value: "FILE" }),
  sourceModel: path.optional().meta({
    description: "the source language's model (default: the built-in English one)",
    value: "FILE",
  }),
  sourceConllu: path
    .optional()
    .meta({ description: "the source side, as another parser annotated it", value: "FILE" }),
  entities: paths.default([]).meta({
    description: "entity corpora in the source language, to project entities too",
    value: "FILE",
  }),
  links: path.optional().meta({
    description: "another aligner's links, Pharaoh or GIZA++; implies --tokenized",
    value: "FILE",
  }),
  linksBase: z.int().min(0).max(1).optional().meta({
    description: "whether --links counts words from 0 or 1, if that is not plain from the file",
  }),
  maxWords: z
    .int()
    .min(1)
    .default(1_600_000)
    .meta({ description: "project only the most literal pairs, up to this many words" }),
};

const projectionOptions = {
  ...evidenceOptions,
  ...wordOptions,
  constraints: z
    .enum(["guided", ...CONSTRAINTS])
    .default("guided")
    .meta({
      description:
        "how projected tags and the dictionary combine; guided is coupled, with UD's guidelines applied",
    }),
  ...arcOptions,
  ...taggingOptions,
};

export const projectOptions = z.strictObject({ ...projectionOptions, ...runOptions });
export type ProjectOptions = z.input<typeof projectOptions>;
export type ProjectSettings = z.output<typeof projectOptions>;

export const transferOptions = z.strictObject({
  ...projectionOptions,
  output: outputOption("the model to write"),
  report: path.optional().meta({
    description: "write an HTML page that says how far to trust the model",
    value: "FILE",
  }),
  test: paths
    .default([])
    .meta({ description: "gold sentences to score the model on", value: "FILE" }),
  ...parserOptions,
  ...runOptions,
});
export type TransferOptions = z.input<typeof transferOptions>;
export type TransferSettings = z.output<typeof transferOptions>;

/** Every file that the settings name, none of which an output may replace. */
export async function inputFiles(
  settings: z.output<z.ZodObject<typeof evidenceOptions>>,
): Promise<string[]> {
  return [...namedFiles(settings), ...(namesBitext(settings) ? await bitextFiles(settings) : [])];
}

export function namesBitext({
  bitext = [],
  sourceText,
  targetText,
}: z.output<z.ZodObject<typeof bitextOptions>>): boolean {
  return bitext.length > 0 || sourceText !== undefined || targetText !== undefined;
}

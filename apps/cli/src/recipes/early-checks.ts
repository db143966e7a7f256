// Faults in a training command's options, found before the work starts.
import { access, constants, stat } from "node:fs/promises";
import { UsageError } from "@treegraft/core";
import { explainFileError, STDIN } from "@treegraft/core/node";
import { checkHmmTemplates, TAGGER_TEMPLATES } from "@treegraft/models";
import type { ProjectSettings } from "./project-options.ts";
import type { TaggingSettings, TrainSettings } from "./train-options.ts";

const FILE_OPTIONS = [
  "lexicon",
  "overrides",
  "tagset",
  "gold",
  "test",
  "text",
  "clusters",
  "treebank",
  "sourceModel",
  "sourceConllu",
  "links",
  "entities",
  "names",
];

/** The input files among the settings, which no output may replace. */
export function namedFiles(settings: Record<string, unknown>): string[] {
  return FILE_OPTIONS.flatMap((key) => settings[key] ?? []).map(String);
}

/** Fails at once for a mistyped name, though its file may be read only late in the work. */
export async function checkNamedFiles(settings: Record<string, unknown>): Promise<void> {
  // These two may name something built in, and are read early.
  for (const file of namedFiles({ ...settings, tagset: undefined, sourceModel: undefined })) {
    if (file === STDIN) continue;
    await access(file, constants.R_OK).catch((error: unknown) => {
      throw explainFileError(error, file);
    });
  }
}

type Checked = Pick<TaggingSettings, "tagger" | "taggerFeatures" | "task" | "text"> &
  Partial<Pick<TrainSettings, "parser" | "beam"> & Pick<ProjectSettings, "entities">>;

export async function checkTraining(settings: Checked): Promise<void> {
  const { tagger, taggerFeatures, task, text, parser, beam, entities = [] } = settings;
  if (tagger !== "crf")
    checkHmmTemplates(
      taggerFeatures.flatMap((name) => (name === "default" ? TAGGER_TEMPLATES : name)),
    );
  if (parser === "graph" && beam !== undefined) {
    throw new UsageError("The graph parser has no beam.", {
      remedy: "Give either --beam or --parser graph.",
    });
  }
  await checkNamedFiles(settings);
  const hasRecogniser = entities.length > 0 || task.includes("ner");
  for (const file of hasRecogniser ? [...entities, ...text] : []) {
    if (file !== STDIN && !(await stat(file)).isFIFO()) continue;
    throw new UsageError("An entity recogniser reads this twice, which a pipe does not allow.", {
      file,
      remedy: "Save it to a file first.",
    });
  }
}

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { TreegraftError } from "@treegraft/core";
import * as z from "zod";

/** The repository, seen from `tools/dist`. */
export const ROOT: string = resolve(import.meta.dirname, "../..");

/** The built command line. */
export const CLI: string = join(ROOT, "apps/cli/dist/main.js");

/** A file of the measuring data. */
export function dataPath(name: string): string {
  return resolve(ROOT, process.env.TREEGRAFT_DATA ?? "../shared/data", name);
}

/** The lines of a compressed file of the measuring data. */
export function dataLines(name: string): string[] {
  const file = dataPath(name);
  if (!existsSync(file)) throw new TreegraftError("The measuring data lacks this file.", { file });
  return gunzipSync(readFileSync(file)).toString().replace(/\n$/, "").split("\n");
}

/** A path for work in between, with its folder made. */
export function cachePath(name: string): string {
  const file = join(ROOT, ".cache", name);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

const figures = z.record(z.string(), z.number()).default({});
const suiteSchema = z.object({
  source: z.string(),
  groups: z.record(z.string(), z.array(z.string())),
  languages: z.record(
    z.string(),
    z.object({
      bitext: z.string(),
      lexicon: z.string(),
      dev: z.string().optional(),
      test: z.string(),
      trial: figures,
      xlmr: figures,
      supervised: figures,
    }),
  ),
});

export type Suite = z.output<typeof suiteSchema>;

export function readSuite(): Suite {
  return suiteSchema.parse(JSON.parse(readFileSync(dataPath("suite.json"), "utf8")));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

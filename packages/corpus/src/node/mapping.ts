import { type ReadOptions, readLines } from "@treegraft/core/node";
import { BUILT_IN_MAPPINGS } from "../mapping/built-in.ts";
import { type Mapping, parseMapping, type SchemeMapping } from "../mapping/mapping.ts";

/** Reads a mapping file, or the built-in mapping of that name. */
export async function readSchemeMapping(
  fileOrName: string,
  options?: ReadOptions,
): Promise<SchemeMapping> {
  const builtIn = BUILT_IN_MAPPINGS.get(fileOrName);
  if (builtIn) return parseMapping(builtIn().split("\n"), fileOrName);
  const batches = await Array.fromAsync(readLines(fileOrName, options), ({ lines }) => lines);
  // Published mappings mix all three kinds of line end.
  const lines = batches.flat().flatMap((line) => line.split("\r"));
  return parseMapping(lines, fileOrName);
}

/** Reads the tags of a mapping: in the simplest case, a file of `from<TAB>to` lines. */
export async function readMapping(fileOrName: string, options?: ReadOptions): Promise<Mapping> {
  return (await readSchemeMapping(fileOrName, options)).tags;
}

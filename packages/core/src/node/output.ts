import { randomUUID } from "node:crypto";
import { constants, rmSync, type Stats } from "node:fs";
import { access, chmod, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { onExit } from "signal-exit";
import { UsageError } from "../errors.ts";
import { explainFileError } from "./file-errors.ts";
import { STDIN } from "./input.ts";

const statIfPresent = (file: string): Promise<Stats | undefined> =>
  stat(file).catch(() => undefined);

/** Fails, before any work is done, if `output` cannot be written or is one of `inputs`. */
export async function checkOutput(output: string, inputs: Iterable<string> = []): Promise<void> {
  if (output === STDIN) {
    throw new UsageError("This cannot be written to standard output.", { remedy: "Name a file." });
  }
  const existing = await statIfPresent(output);
  if (existing?.isDirectory()) {
    throw new UsageError("The output is a folder.", { file: output, remedy: "Name a file." });
  }
  // The shell may have opened the same file as standard input.
  for (const input of existing?.isFile() ? [...inputs, STDIN] : []) {
    const read = await statIfPresent(input === STDIN ? "/dev/stdin" : input);
    if (read && read.ino === existing?.ino && read.dev === existing.dev) {
      throw new UsageError("The output is also an input.", {
        file: output,
        remedy: "Write to another file.",
      });
    }
  }
  if (existing) await checkWritable(output);
  // A file is replaced by one written beside it.
  if (existing?.isFile() === false) return;
  const folder = dirname(existing ? await realpath(output) : output);
  await checkWritable(`${folder}/`, folder);
}

function checkWritable(path: string, name: string = path): Promise<void> {
  return access(path, constants.W_OK).catch((error: unknown) => {
    throw explainFileError(error, name);
  });
}

/**
 * Node ignores a limit on file size, and lets the write fail. `onExit` would make its signal fatal
 * again, and a second one could then end the process before the clean-up.
 */
function ignoreSignal(): void {}

/**
 * Has `write` fill a temporary file, which then takes the place of `file` in one step. Whatever
 * goes wrong, `file` is either as it was or complete.
 */
export async function replaceFile<Result>(
  file: string,
  write: (temporary: string) => Promise<Result>,
): Promise<Result> {
  const existing = await statIfPresent(file);
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  const isStream = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? await realpath(file) : file;
  const temporary = join(dirname(target), `.${basename(target)}.${randomUUID().slice(0, 8)}.tmp`);
  const cancelCleanUp = onExit(() => rmSync(temporary, { force: true }));
  if (process.listenerCount("SIGXFSZ", ignoreSignal) === 0) process.on("SIGXFSZ", ignoreSignal);
  try {
    if (isStream) return await write(file);
    const result = await write(temporary);
    const handle = await open(temporary, "r+");
    await handle.sync().finally(() => handle.close());
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, target);
    return result;
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw explainFileError(error, file);
  } finally {
    cancelCleanUp();
  }
}

/** Writes a whole file or nothing, compressed if its name ends in `.gz`. */
export function writeFileAtomically(
  file: string,
  content: Uint8Array | string | Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const pieces = content instanceof Uint8Array ? [content] : content;
  return replaceFile(file, (temporary) =>
    writeFile(
      temporary,
      file.endsWith(".gz") ? Readable.from(pieces).compose(createGzip()) : pieces,
    ),
  );
}

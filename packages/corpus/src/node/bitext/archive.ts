import { open } from "node:fs/promises";
import { TreegraftError } from "@treegraft/core";
import { decodeText, type ReadOptions, unzipped } from "@treegraft/core/node";
import type { Entry } from "yauzl";
import type { Document } from "./reader.ts";

const MAX_ENTRIES = 100_000;
/** Text shrinks to about a third, and the most repetitive XML to a fiftieth. */
const MAX_EXPANSION = 500;
const SMALL_ENTRY = 1 << 20;
/** What marks the archives that Word, Excel and LibreOffice save. */
const OFFICE_ENTRY = /^(?:\[Content_Types\]\.xml|META-INF\/manifest\.xml)$/;

export async function isZip(file: string): Promise<boolean> {
  // A file that cannot be opened is reported by its reader.
  await using handle = await open(file).catch(() => undefined);
  const start = await handle?.read(Buffer.alloc(4), 0, 4, 0);
  return start?.buffer.toString("latin1") === "PK\x03\x04";
}

/** The files in a zip archive. They are streamed from it, and nothing is written to disk. */
export async function openArchive(
  file: string,
  options: ReadOptions,
): Promise<{ documents: Document[]; close(): void }> {
  const refusal = (problem: string): TreegraftError =>
    new TreegraftError(problem, {
      file,
      remedy: "Download it again, or unpack it and give the folder.",
    });
  const explain = (error: unknown): TreegraftError =>
    error instanceof TreegraftError
      ? error
      : refusal(`This zip archive cannot be read: ${(error as Error).message.slice(0, 200)}.`);
  const { openPromise } = await import("yauzl");
  const zip = await openPromise(file, { autoClose: false }).catch((error: unknown) => {
    throw explain(error);
  });
  async function* bytesOf(entry: Entry): AsyncGenerator<Uint8Array> {
    try {
      yield* await zip.openReadStreamPromise(entry);
    } catch (error) {
      throw explain(error);
    }
  }

  const documents: Document[] = [];
  try {
    if (zip.entryCount > MAX_ENTRIES)
      throw refusal(`This archive has more than ${MAX_ENTRIES} entries.`);
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      // The library checks, as it unpacks, that an entry is no larger than it says.
      unpacked += entry.uncompressedSize;
      if (unpacked > SMALL_ENTRY + MAX_EXPANSION * zip.fileSize) {
        throw refusal(`This archive unpacks to more than ${MAX_EXPANSION} times its size.`);
      }
      if (OFFICE_ENTRY.test(entry.fileName)) {
        throw new TreegraftError("This is a document or spreadsheet in its own format.", {
          file,
          remedy: "Save it as CSV or as plain text, in UTF-8.",
        });
      }
      if (entry.fileName.endsWith("/")) continue;
      const name = `${file}/${entry.fileName}`;
      documents.push({
        name,
        file,
        text: () => decodeText(unzipped(bytesOf(entry), name), name, options),
      });
    }
  } catch (error) {
    zip.close();
    throw explain(error);
  }
  return {
    documents: documents.sort((a, b) => (a.name < b.name ? -1 : 1)),
    close: () => zip.close(),
  };
}

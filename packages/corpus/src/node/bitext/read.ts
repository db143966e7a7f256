import { type RunContext, runStage, TreegraftError } from "@treegraft/core";
import { peekText, STDIN } from "@treegraft/core/node";
import type { Bitext } from "../../flat/text.ts";
import type { TokenizerSettings } from "../../tokenizer/settings.ts";
import { type Collector, withCollector } from "./collector.ts";
import { bars } from "./formats/bars.ts";
import { recogniseFormat, SAMPLE_LENGTH } from "./formats/index.ts";
import { type BitextPaths, Locator, type Part } from "./locate.ts";
import type { Document, Languages } from "./reader.ts";
import { type BitextPart, type BitextReport, describeSkipped, partName } from "./report.ts";
import { screenPairs } from "./screen.ts";
import { readSides } from "./two-sides.ts";

export interface BitextInput extends BitextPaths, Partial<Languages> {
  encoding?: string;
  /** Split at spaces alone, with one sentence in a segment; "bars": only in `|||` files. */
  tokenized?: boolean | "bars";
  /** Split a side as a model or a treebank does, and not by what its own text suggests. */
  tokenizers?: { source?: TokenizerSettings; target?: TokenizerSettings };
  /** Empty the target side of pairs that are out of step, swapped or copied, as well as warning. */
  dropFaulty?: boolean;
}

/** In a folder, a file with such a name that cannot be read is an error. Others are passed over. */
const BITEXT_NAME = /\.(tmx|\w*xliff?|xlf|po|csv|tsv|tab|txt)(\.gz)?$/i;
const MAX_NOTES = 10;

async function withParts<Result>(
  { from = "en", to, encoding, ...paths }: BitextInput,
  work: (parts: Part[], languages: Languages) => Promise<Result>,
): Promise<Result> {
  using locator = new Locator({ from, to }, { encoding });
  return await work(await locator.parts(paths), { from, to });
}

/** Every file that `readBitext` may read. */
export function bitextFiles(input: BitextInput): Promise<string[]> {
  return withParts(input, async (parts) => {
    const documents = parts.flatMap((part) =>
      "sides" in part ? part.sides.flatMap((side) => side.documents) : part.document,
    );
    return [...new Set(documents.map(({ file }) => file))];
  });
}

/** Reads and tokenises a translation. In Moses and `|||` files, every line gives a pair. */
export function readBitext(
  input: BitextInput,
  context: RunContext = {},
): Promise<{ bitext: Bitext; report: BitextReport }> {
  return runStage(context, "Reading the bitext", (progress) =>
    withParts(input, async (found, languages) => {
      const tokenized = input.tokenized === "bars" ? await areBars(found) : !!input.tokenized;
      return withCollector(languages, tokenized, context, async (collector) => {
        const passedOver: string[] = [];
        for (const [index, part] of found.entries()) {
          context.signal?.throwIfAborted();
          if ("sides" in part) await readSides(part.sides, collector);
          else if (!(await readDocument(part, languages, collector)))
            passedOver.push(part.document.name);
          progress(index / found.length);
        }
        if (collector.places.length === 0) throw noPairs(input, collector.parts, passedOver);
        return finish(collector, { ...input, ...languages }, passedOver, context);
      });
    }),
  );
}

/** Screens the pairs, tells the user what was left out, and tokenises the rest. */
async function finish(
  collector: Collector,
  { from, to, tokenizers, dropFaulty = false }: BitextInput & Languages,
  passedOver: string[],
  context: RunContext,
): Promise<{ bitext: Bitext; report: BitextReport }> {
  const { parts, sides } = collector;
  const notes = parts
    .filter(({ skipped }) => skipped.length > 0)
    .map((part) => `${partName(part)}: left out ${describeSkipped(part)}.`);
  const profiles = await collector.profiles();
  const { dropped, warnings } = screenPairs(profiles, collector, { from, to }, dropFaulty);
  for (const name of passedOver)
    warnings.push(`${name}: passed over, as it is no bitext for these languages.`);
  announce(context, "note", notes);
  announce(context, "warning", warnings);
  // The source side stays whole, for another parser's analysis of it to match.
  const [source, target] = await Promise.all([
    sides[0].split({ parts, language: from, settings: tokenizers?.source }),
    sides[1].split({ parts, language: to ?? "", settings: tokenizers?.target, dropped }),
  ]);
  return { bitext: { source, target }, report: { parts, warnings } };
}

/** Whether all are named `|||` files. What is looked at is put back, as a pipe is read once. */
async function areBars(parts: Part[]): Promise<boolean> {
  for (const part of parts) {
    if ("sides" in part || !part.isNamed) return false;
    const { sample, pieces } = await peekText(part.document.text(), SAMPLE_LENGTH);
    part.document = { ...part.document, text: () => pieces };
    if ((await recogniseFormat(sample, part.document.name, true)) !== bars) return false;
  }
  return true;
}

/** Returns false for a file that was not named outright and is no bitext. */
async function readDocument(
  { document, isNamed }: { document: Document; isNamed: boolean },
  languages: Languages,
  sink: Collector,
): Promise<boolean> {
  const file = document.name;
  const isLikely = isNamed || BITEXT_NAME.test(file);
  const start = await peekText(document.text(), SAMPLE_LENGTH).catch((error: unknown) => {
    if (isLikely || !(error instanceof TreegraftError)) throw error;
  });
  if (!start) return false;
  const format = await recogniseFormat(start.sample, file, isLikely);
  if (!format) {
    await start.close();
    if (!isNamed) return false;
    const problem =
      start.sample.trim() === ""
        ? "This file is empty."
        : "This file does not hold two sides in a known format.";
    throw new TreegraftError(problem, {
      file,
      remedy:
        "Give TMX, XLIFF, PO, CSV, TSV or source ||| target; or give each side with --source-text and --target-text.",
    });
  }
  sink.startPart([file], format.name);
  await format.read({ pieces: sink.paced(start.pieces), file, languages, sink });
  if (isNamed && sink.part.end === sink.part.first)
    throw noPairs({ bitext: [file] }, [sink.part], []);
  return true;
}

function noPairs(input: BitextPaths, parts: BitextPart[], passedOver: string[]): TreegraftError {
  const skipped = parts.slice(0, 3).map(describeSkipped).filter(Boolean).join("; ");
  const found =
    skipped || (passedOver.length > 0 ? `${passedOver.length} files in no known format` : "");
  return new TreegraftError(`There is no pair to read here${found && `, only ${found}`}.`, {
    file: input.bitext?.[0] ?? input.targetText ?? STDIN,
    remedy:
      "Check --from and --to. Sides in files of their own go in --source-text and --target-text.",
  });
}

function announce({ onProgress }: RunContext, kind: "note" | "warning", messages: string[]): void {
  for (const message of messages.slice(0, MAX_NOTES)) onProgress?.({ kind, message });
  if (messages.length > MAX_NOTES)
    onProgress?.({ kind, message: `${messages.length - MAX_NOTES} more like these.` });
}

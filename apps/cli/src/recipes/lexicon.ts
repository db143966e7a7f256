import { type RunContext, toUniversalTag, UsageError } from "@treegraft/core";
import { labelsOf } from "@treegraft/corpus";
import { readCorpus, readRawText } from "@treegraft/corpus/node";
import {
  type CorpusStats,
  corpusStats,
  type ImportReport,
  importLexicon,
  type Lexicon,
  listSources,
  openLexicon,
  readTagTable,
  type Source,
  type Token,
} from "@treegraft/lexicon";
import * as z from "zod";
import {
  encodingOption,
  filesOption,
  languageOption,
  outputOption,
  parseOptions,
  path,
  paths,
} from "../options.ts";
import { readConllu, warnOfUnknownNames } from "./dictionary.ts";

export const tagsetOption = z
  .enum(["ud", "universal"])
  .default("ud")
  .meta({ description: "UD's 17 tags or the 12 universal ones" });

const tagTableOption = path.optional().meta({
  description: "your own table from names of parts of speech to tags",
  value: "FILE",
});

export const lexiconImportOptions = z.strictObject({
  files: filesOption("dictionaries, in any format that is read"),
  lang: languageOption("the language to import"),
  output: outputOption("the lexicon to make or add to"),
  source: z.string().min(1).optional().meta({
    description: "the name of the one source, which replaces any of that name (default: its path)",
  }),
  tagTable: tagTableOption,
  encoding: encodingOption,
});

/** Adds dictionaries to a lexicon file. Unlike the package's `importLexicon`, it reads CoNLL-U. */
export async function lexiconImport(
  options: z.input<typeof lexiconImportOptions>,
  context: RunContext = {},
): Promise<ImportReport[]> {
  const { files, lang, output, source, tagTable, encoding } = parseOptions(
    lexiconImportOptions,
    options,
  );
  if (source !== undefined && files.length !== 1) {
    throw new UsageError("--source names one file.", { remedy: "Import the files one by one." });
  }
  const reports = await importLexicon(
    output,
    source === undefined ? files : [{ name: source, file: files[0] }],
    {
      ...context,
      language: lang,
      encoding,
      tagTable: tagTable === undefined ? undefined : await readTagTable(tagTable, { encoding }),
      readConllu,
    },
  );
  for (const { unknownNames } of reports) warnOfUnknownNames(Object.entries(unknownNames), context);
  return reports;
}

/** The options of every command that reads a lexicon. */
export const lexiconOptions = z.strictObject({
  lexicon: path.meta({ description: "a built lexicon", positional: true }),
  lang: languageOption("the language, if the lexicon holds several").optional(),
  tagset: tagsetOption,
  tagTable: tagTableOption,
  encoding: encodingOption,
});

/** Opens a lexicon for the time of `work`. */
export async function withLexicon<Result>(
  { lexicon: file, lang, tagset, tagTable, encoding }: z.output<typeof lexiconOptions>,
  work: (lexicon: Lexicon) => Promise<Result>,
): Promise<Result> {
  const tags = tagTable === undefined ? tagset : await readTagTable(tagTable, { encoding });
  using lexicon = openLexicon(file, { language: lang, tags });
  return await work(lexicon);
}

export const lexiconStatsOptions = lexiconOptions.extend({
  text: paths.default([]).meta({ description: "raw text to measure coverage on", value: "FILE" }),
  treebank: paths.default([]).meta({
    description: "annotated text, to measure also how often the gold tag is allowed",
    value: "FILE",
  }),
});

export interface LexiconStats {
  sources: Source[];
  /** Absent for a lexicon of several languages, unless one is named. */
  partsOfSpeech?: ReturnType<Lexicon["partsOfSpeech"]>;
  /** Over the tokens that have a letter: dictionaries do not list numbers and punctuation. */
  corpus?: CorpusStats;
}

/** What a lexicon holds, and how well it serves a corpus. */
export async function lexiconStats(
  given: z.input<typeof lexiconStatsOptions>,
  context: RunContext = {},
): Promise<LexiconStats> {
  const options = parseOptions(lexiconStatsOptions, given);
  const { text, treebank, encoding } = options;
  const hasCorpus = text.length + treebank.length > 0;
  const sources = listSources(options.lexicon);
  const isMultilingual = sources.some(({ language }) => language !== sources[0].language);
  if (isMultilingual && !options.lang && !hasCorpus) return { sources };
  return withLexicon(options, async (lexicon) => {
    const { language } = lexicon;
    const own = {
      sources: sources.filter((source) => source.language === language),
      partsOfSpeech: lexicon.partsOfSpeech(),
    };
    if (!hasCorpus) return own;
    const gold = await readCorpus(treebank, { encoding });
    const raw = text.length > 0 ? [await readRawText(text, { language, encoding }, context)] : [];
    const rename = options.tagset === "universal" ? toUniversalTag : String;
    function* tokens(): Generator<Token> {
      for (const corpus of [gold, ...raw]) {
        const isWord = corpus.forms.map((form) => /\p{L}/u.test(form));
        for (const [position, form] of corpus.words.entries()) {
          const labels = corpus === gold ? labelsOf(gold.tags, gold.tags.values[position]) : [];
          const tag = labels.length === 1 ? rename(labels[0]) : null;
          if (isWord[form]) yield { form: corpus.forms[form], tag };
        }
      }
    }
    return { ...own, corpus: corpusStats(lexicon, tokens()) };
  });
}

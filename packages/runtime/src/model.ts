import { TreegraftError, UsageError } from "@treegraft/core";
import {
  createSentence,
  createWord,
  type Sentence,
  type TokenizedSentence,
  Tokenizer,
  type Word,
} from "@treegraft/corpus";
import { Lemmatiser } from "@treegraft/models";
import { Analyser, type Analysis, type Given } from "./analyser.ts";
import { givenColumns, type Keep, withAnalysis } from "./columns.ts";
import { decodeModel, type ModelData, type ModelHeader } from "./model-file.ts";

export interface AnnotatedWord extends Word {
  /** `text.slice(start, end)` is the word, or the contraction that it is part of. */
  start: number;
  end: number;
  /** With `confidence`: the probability of its tag and of its head. */
  tagConfidence?: number;
  headConfidence?: number;
}

export interface AnnotatedSentence extends Sentence {
  words: AnnotatedWord[];
}

export interface AnnotateOptions {
  /** Also say how sure the model is of each tag and head. */
  confidence?: boolean;
}

export interface SentenceOptions extends AnnotateOptions {
  keep?: Keep;
}

/** Raw text; or the words of one sentence; or the words of several. */
export type Input = string | readonly string[] | readonly (readonly string[])[];

export class Model {
  readonly header: ModelHeader;
  /** Which annotators it has. */
  readonly has: Readonly<Record<"tagger" | "lemmatiser" | "parser" | "entities", boolean>>;
  readonly #tokenizer: Tokenizer;
  readonly #analyser: Analyser;
  readonly #lemmatiser: Lemmatiser | undefined;

  constructor(data: ModelData) {
    this.header = data.header;
    this.has = {
      tagger: !!data.tagger,
      lemmatiser: !!data.lemmatiser,
      parser: !!data.parser,
      entities: !!data.entities,
    };
    this.#tokenizer = new Tokenizer(data.tokenizer);
    this.#analyser = new Analyser(data);
    this.#lemmatiser = data.lemmatiser && new Lemmatiser(data.lemmatiser, data.knowledge);
  }

  /** Annotates text or ready words. Offsets of ready words count one space after each. */
  annotate(input: Input, options: AnnotateOptions = {}): AnnotatedSentence[] {
    const sentences = typeof input === "string" ? this.tokenize(input) : readySentences(input);
    return sentences.map(({ offsets, ...sentence }) => {
      const analysis = this.#analyse(sentence, options);
      const words = withAnalysis(sentence, analysis).words.map((word, index): AnnotatedWord => {
        const [start, end] = offsets[index];
        const annotated: AnnotatedWord = Object.assign(word, { start, end });
        if (analysis.tagConfidence) annotated.tagConfidence = analysis.tagConfidence[index];
        if (analysis.headConfidence) annotated.headConfidence = analysis.headConfidence[index];
        return annotated;
      });
      return { ...sentence, words };
    });
  }

  /** Splits text into sentences and words as the model's training data was split. */
  tokenize(text: string): TokenizedSentence[] {
    return this.#tokenizer.tokenize(text);
  }

  /** A copy of a CoNLL-U sentence with the model's columns predicted afresh. */
  annotateSentence(sentence: Sentence, options: SentenceOptions = {}): Sentence {
    return withAnalysis(sentence, this.#analyse(sentence, options));
  }

  /**
   * As `annotateSentence`, with up to `count` different trees, best first. Each has the comments
   * `rank` and `score`: roughly its log odds against the best. Its `sent_id` ends in its rank.
   */
  kBest(sentence: Sentence, count: number, { keep = "none" }: { keep?: Keep } = {}): Sentence[] {
    const analysis = this.#analyse(sentence, { keep });
    const forms = sentence.words.map((word) => word.form);
    const trees = this.#analyser.kBest(forms, analysis, this.#given(sentence, keep), count);
    if (trees.length === 0) return [withAnalysis(sentence, analysis)];
    const earlier = sentence.comments.filter((comment) => !/^# (rank|score) = /.test(comment));
    return trees.map(({ heads, relations, score }, index) => ({
      ...withAnalysis(sentence, { ...analysis, heads, relations }),
      comments: [
        ...earlier.map((comment) => comment.replace(/^# sent_id = .*\S/, `$&-${index + 1}`)),
        `# rank = ${index + 1}`,
        `# score = ${(score - trees[0].score).toFixed(2)}`,
      ],
    }));
  }

  #given(sentence: Sentence, keep: Keep): Given {
    // A parser with no tagger can only read the tags that it is given.
    const given = givenColumns(sentence, keep === "none" && !this.has.tagger ? "upos" : keep);
    if (
      this.has.parser &&
      !this.has.tagger &&
      given.tags?.length &&
      given.tags.every((tags) => tags.length === 0)
    ) {
      throw new TreegraftError("This model has no tagger, and a sentence has no tags.", {
        remedy: "Give it CoNLL-U with UPOS filled in, from a tagger or by hand.",
      });
    }
    return given;
  }

  #analyse(sentence: Sentence, { keep = "none", confidence }: SentenceOptions): Analysis {
    const given = this.#given(sentence, keep);
    const analysis = this.#analyser.analyse(
      sentence.words.map((word) => word.form),
      given,
      { tags: confidence, heads: confidence },
    );
    const lemmatiser = this.#lemmatiser;
    if (lemmatiser) {
      analysis.lemmas = analysis.tags?.map((tag, index) => {
        const { form, lemma } = sentence.words[index];
        return keep === "all" && lemma !== null ? lemma : lemmatiser.lemmaOf(form, tag);
      });
    }
    return analysis;
  }
}

/** Opens a model from the bytes of its file. `name` stands for the file in errors. */
export function loadModel(bytes: Uint8Array | ArrayBuffer, name?: string): Model {
  // From plain JavaScript, a path or a promise would pass for a file of no bytes.
  if (!(bytes?.byteLength >= 0)) {
    throw new UsageError("loadModel takes the bytes of a model file.", {
      remedy: "Pass it `await readFile(path)`, or `await response.arrayBuffer()`.",
    });
  }
  return new Model(decodeModel(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), name));
}

function readySentences(input: Exclude<Input, string>): TokenizedSentence[] {
  const sentences = (
    typeof input[0] === "string" ? [input] : input
  ) as readonly (readonly string[])[];
  let end = -1;
  return sentences.map((forms) => ({
    ...createSentence(forms.map((form) => createWord(form))),
    offsets: forms.map((form) => {
      const start = end + 1;
      end = start + form.length;
      return [start, end];
    }),
  }));
}

import { IntList } from "@treegraft/core";
import { ENTITY_KEY, getMisc, TAG_SET_KEY, withMisc } from "../misc.ts";
import { createSentence, createWord, type Sentence } from "../sentence.ts";
import { type Layer, LayerBuilder, labelsOf, UNKNOWN, unknownLayer } from "./layer.ts";
import { sentenceCount, type Text, TextBuilder } from "./text.ts";

/** The form of every word in a sentence that teaches a parser through its tags alone. */
export const NO_FORM = "_";

/** A partly annotated corpus: what all supervision ends as, and what every learner trains on. */
export interface Corpus extends Text {
  tags: Layer;
  /** [word] the head's position in its sentence, counted from 1; 0 for the root; or UNKNOWN. */
  heads: Int32Array;
  relations: Layer;
  /** IOB2 labels. */
  entities: Layer;
  lemmas: Layer;
  /** Whole FEATS columns. */
  feats: Layer;
  /** The form of the multiword token that starts at a word, if one does. */
  multiwordForms: Layer;
  /** [word] how many words that token covers; 0 where none starts. */
  multiwordSizes: Int32Array;
}

const LAYERS = ["tags", "relations", "entities", "lemmas", "feats", "multiwordForms"] as const;
type LayerName = (typeof LAYERS)[number];

function mapLayers<Value>(make: (name: LayerName) => Value): Record<LayerName, Value> {
  return Object.fromEntries(LAYERS.map((name) => [name, make(name)])) as Record<LayerName, Value>;
}

/** A corpus of which only the words are known. */
export function unannotated({ forms, words, starts }: Text): Corpus {
  // No one writes to a corpus, so its empty layers can share one array.
  const unknown = unknownLayer(words.length);
  const multiwordSizes = new Int32Array(words.length);
  return {
    forms,
    words,
    starts,
    heads: unknown.values,
    multiwordSizes,
    ...mapLayers(() => unknown),
  };
}

/** Builds a corpus. Forms and labels are numbered by first appearance, however they are added. */
export class CorpusBuilder {
  readonly #text = new TextBuilder();
  readonly #layers = mapLayers(() => new LayerBuilder());
  readonly #heads = new IntList();
  readonly #multiwordSizes = new IntList();

  add({ words, multiwordTokens }: Sentence): this {
    const { tags, relations, entities, lemmas, feats, multiwordForms } = this.#layers;
    let nextToken = 0;
    for (const [index, word] of words.entries()) {
      this.#text.addWord(word.form);
      const tagSet = word.upos === null ? getMisc(word.misc, TAG_SET_KEY) : undefined;
      if (tagSet) tags.addValue(tags.valueFor(tagSet.split(",")));
      else tags.addLabel(word.upos);
      this.#heads.push(word.head ?? UNKNOWN);
      relations.addLabel(word.deprel);
      entities.addLabel(getMisc(word.misc, ENTITY_KEY));
      lemmas.addLabel(word.lemma);
      feats.addLabel(word.feats);
      const token =
        multiwordTokens[nextToken]?.first === index + 1 ? multiwordTokens[nextToken++] : undefined;
      multiwordForms.addLabel(token?.form);
      this.#multiwordSizes.push(token ? token.last - token.first + 1 : 0);
    }
    this.#text.endSentence();
    return this;
  }

  /** Copies the given sentences of another corpus, or all of them. */
  addFrom(corpus: Corpus, sentences: Iterable<number> = corpus.starts.subarray(1).keys()): this {
    const layers = LAYERS.map((name) => {
      const builder = this.#layers[name];
      return { builder, values: corpus[name].values, translate: builder.translator(corpus[name]) };
    });
    const addWord = this.#text.adderFor(corpus.forms);
    for (const sentence of sentences) {
      const [first, end] = [corpus.starts[sentence], corpus.starts[sentence + 1]];
      for (let word = first; word < end; word++) {
        addWord(corpus.words[word]);
        this.#heads.push(corpus.heads[word]);
        this.#multiwordSizes.push(corpus.multiwordSizes[word]);
      }
      for (const { builder, values, translate } of layers) {
        for (let word = first; word < end; word++) {
          builder.addValue(values[word] === UNKNOWN ? UNKNOWN : translate(values[word]));
        }
      }
      this.#text.endSentence();
    }
    return this;
  }

  finish(): Corpus {
    return {
      ...this.#text.finish(),
      ...mapLayers((name) => this.#layers[name].finish()),
      heads: this.#heads.toArray(),
      multiwordSizes: this.#multiwordSizes.toArray(),
    };
  }
}

export function buildCorpus(sentences: Iterable<Sentence>): Corpus {
  const builder = new CorpusBuilder();
  for (const sentence of sentences) builder.add(sentence);
  return builder.finish();
}

export function selectSentences(corpus: Corpus, sentences: Iterable<number>): Corpus {
  return new CorpusBuilder().addFrom(corpus, sentences).finish();
}

export function concatCorpora(corpora: readonly Corpus[]): Corpus {
  const builder = new CorpusBuilder();
  for (const corpus of corpora) builder.addFrom(corpus);
  return builder.finish();
}

/** The inverse of `buildCorpus`, but for the columns and comments that a corpus does not keep. */
export function* sentencesOf(corpus: Corpus): Generator<Sentence> {
  for (let index = 0; index < sentenceCount(corpus); index++) yield sentenceAt(corpus, index);
}

export function sentenceAt(corpus: Corpus, index: number): Sentence {
  const sentence = createSentence();
  for (let word = corpus.starts[index]; word < corpus.starts[index + 1]; word++) {
    const label = (layer: Layer): string | null =>
      layer.values[word] >= 0 ? layer.names[layer.values[word]] : null;
    const tag = corpus.tags.values[word];
    const tagSet = tag < UNKNOWN ? labelsOf(corpus.tags, tag).sort().join() : undefined;
    const position = sentence.words.push(
      createWord(corpus.forms[corpus.words[word]], {
        lemma: label(corpus.lemmas),
        upos: label(corpus.tags),
        feats: label(corpus.feats),
        head: corpus.heads[word] === UNKNOWN ? null : corpus.heads[word],
        deprel: label(corpus.relations),
        misc: withMisc(
          withMisc(null, TAG_SET_KEY, tagSet),
          ENTITY_KEY,
          label(corpus.entities) ?? undefined,
        ),
      }),
    );
    const form = label(corpus.multiwordForms);
    if (form !== null) {
      const last = position + corpus.multiwordSizes[word] - 1;
      sentence.multiwordTokens.push({ first: position, last, form, feats: null, misc: null });
    }
  }
  return sentence;
}

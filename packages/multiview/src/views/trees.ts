import { UNLINKED } from "@treegraft/align";
import { hashString } from "@treegraft/core";
import {
  type Corpus,
  LayerBuilder,
  sentenceCount,
  type Text,
  UNKNOWN,
  unannotated,
} from "@treegraft/corpus";
import { type WordKnowledge, wordAtoms } from "@treegraft/models";
import {
  type Hints,
  Parser,
  type ParserData,
  type ParserInput,
  parserInput,
} from "@treegraft/parser";
import { type Labels, type Mirror, NO_HEAD, type Node, type Scored, type View } from "../view.ts";
import type { Tagging, Taggings } from "./tags.ts";

/** What a tree gains by each arc that the other side has too. */
const LEANING = 2.2;
/** The best tagging is usually the right one, so its search is this many times as wide. */
const BEST_TAGGING_WIDTH = 3;

/**
 * A word's label holds its tag and the distance to its head, which is positive rightwards and 0 for
 * a root. The search that leans parses every tagging, so that the trees of both sides can settle a
 * doubt of the tagger's.
 */
export function treeView(
  parsers: Record<"full" | "weak", ParserData>,
  knowledge: WordKnowledge,
  text: Text,
  { names, taggingsOf }: { names: string[]; taggingsOf: Taggings },
): View {
  const { starts, words } = text;
  const atoms = wordAtoms(text.forms, knowledge);
  const models = { full: new Parser(parsers.full), weak: new Parser(parsers.weak) };
  const tagHashes = names.map((tag) => hashString(tag));

  const labelsOf = (tags: Int32Array, heads: Int32Array): Labels =>
    heads.map((head, word) => (head === 0 ? 0 : head - 1 - word) * names.length + tags[word]);
  const distanceIn = (label: number): number => Math.floor(label / names.length);
  const tagIn = (label: number): number => label - distanceIn(label) * names.length;
  const headsOf = (labels: Labels): Int32Array =>
    labels.map(distanceIn).map((distance, word) => (distance === 0 ? 0 : word + distance + 1));
  const inputOf = (sentence: number, tags: Int32Array): ParserInput => ({
    atoms,
    words: words.subarray(starts[sentence], starts[sentence + 1]),
    tags: Array.from(tags, (tag) => names[tag]),
  });
  const search = (sentence: number, tagging: Tagging, count: number, hints?: Hints): Scored[] =>
    models.full
      .candidates(inputOf(sentence, tagging.tags), count, hints)
      .map(({ heads, score }) => ({
        labels: labelsOf(tagging.tags, heads),
        score,
        prior: tagging.score,
      }));

  return {
    propose(sentence, count, mirror) {
      const [best, ...others] = taggingsOf(sentence);
      if (!mirror) return search(sentence, best, count);
      const hints = { heads: mirroredHeads(mirror, best.tags.length), bonus: LEANING };
      return [
        ...search(sentence, best, BEST_TAGGING_WIDTH * count, hints),
        ...others.flatMap((tagging) => search(sentence, tagging, count, hints)),
      ];
    },
    weakScores(sentence, analyses) {
      // Trees with the same tags share their arcs' scores, which are most of the work.
      const taggings = analyses.map((labels) => labels.map(tagIn).join());
      const scores = new Array<number>(analyses.length);
      for (const tagging of new Set(taggings)) {
        const members = [...taggings.keys()].filter((index) => taggings[index] === tagging);
        const input = inputOf(sentence, analyses[members[0]].map(tagIn));
        const trees = members.map((index) => headsOf(analyses[index]));
        for (const [at, score] of models.weak.scoreTrees(input, trees).entries())
          scores[members[at]] = score;
      }
      return scores;
    },
    nodes: (labels) => subtrees(labels.map(distanceIn), (word) => tagHashes[tagIn(labels[word])]),
    annotated(labels) {
      const heads = new Int32Array(labels.length);
      for (let sentence = 0; sentence < sentenceCount(text); sentence++) {
        const first = starts[sentence];
        heads.set(headsOf(labels.subarray(first, starts[sentence + 1])), first);
      }
      return { ...unannotated(text), tags: { names, sets: [], values: labels.map(tagIn) }, heads };
    },
  };
}

/** The corpus with the parser's relation for each of its arcs. */
export function withRelations(corpus: Corpus, data: ParserData, knowledge: WordKnowledge): Corpus {
  const parser = new Parser(data);
  const atoms = wordAtoms(corpus.forms, knowledge);
  const relations = new LayerBuilder();
  for (let sentence = 0; sentence < sentenceCount(corpus); sentence++) {
    const heads = corpus.heads.subarray(corpus.starts[sentence], corpus.starts[sentence + 1]);
    for (const relation of parser.parse({ ...parserInput(corpus, atoms, sentence), heads })
      .relations)
      relations.addLabel(relation);
  }
  return { ...corpus, relations: relations.finish() };
}

/** The heads of a sentence's words, where both ends of an arc of the other side are linked to it. */
function mirroredHeads({ nodes, backwards, offset }: Mirror, length: number): Int32Array {
  return new Int32Array(length).map((_, word) => {
    const node = nodes[offset + word];
    if (!node?.arc || backwards[node.anchor.first] !== offset + word) return UNKNOWN;
    if (node.arc.head === NO_HEAD) return 0;
    const head = backwards[node.arc.head];
    const isUsable =
      head !== UNLINKED && head !== offset + word && head >= offset && head < offset + length;
    return isUsable ? head - offset + 1 : UNKNOWN;
  });
}

/** A node for each word, given [word] the distance to its head. */
export function subtrees(distances: Int32Array, tagOf: (word: number) => number): Node[] {
  const nodes: Node[] = [];
  for (let word = 0; word < distances.length; word++) {
    const head = word + distances[word];
    nodes.push({
      first: word,
      end: word + 1,
      anchor: { first: word, end: word + 1 },
      label: tagOf(word),
      arc: head === word ? { head: NO_HEAD, label: 0 } : { head, label: tagOf(head) },
    });
  }
  for (let word = 0; word < distances.length; word++) {
    for (let above = word; distances[above] !== 0;) {
      above += distances[above];
      nodes[above].first = Math.min(nodes[above].first, word);
      nodes[above].end = Math.max(nodes[above].end, word + 1);
    }
  }
  return nodes;
}

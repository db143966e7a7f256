// What can be said about a transfer without gold data.
import { bestLinks, UNLINKED } from "@treegraft/align";
import { countWhere, wordKey } from "@treegraft/core";
import { type Corpus, formCounts } from "@treegraft/corpus";
import type { BitextReport } from "@treegraft/corpus/node";
import { type Disagreement, findDisagreements } from "../stages/disagreements.ts";
import type { Evidence } from "../stages/projection.ts";
import { summarise, type TransferSummary } from "../stages/summary.ts";
import type { Supervision } from "../stages/supervision.ts";
import { listedTags } from "../stages/word-lists.ts";
import { type Words, widened } from "../stages/words.ts";

export interface Findings {
  summary: TransferSummary;
  bitext?: BitextFindings;
  lexicon?: LexiconFindings;
}

export interface BitextFindings {
  /** The share of the target words that have a sure link. */
  sureShare: number;
  /** Of the uses of rarer words, the share that is translated as another use is. */
  consistency?: number;
  parts: (BitextReport["parts"][number] & { stretches: Stretch[] })[];
  warnings: string[];
  disagreements: Disagreement[];
}

/** A run of the used pairs, from one file. */
export interface Stretch {
  /** Counted from 1 within their file. */
  firstPair: number;
  lastPair: number;
  pairs: number;
  words: number;
  sureWords: number;
}

export interface LexiconFindings {
  entries: number;
  /** The commonest words that it lacks, other than names. */
  missing: { word: string; count: number }[];
  /** Of the listed words with a sure link, the share whose link gives a listed tag. */
  agreement?: number;
}

const SURE = 0.5;
/** How often a rarer word occurs. Commoner ones meet the same partner by chance. */
const RARER = { least: 3, most: 10 };
const LISTED_WORDS = 40;
const STRETCHES = 40;
const MIN_STRETCH = 100;

export function gatherFindings(supervision: Supervision): Findings {
  const { evidence, words, corpus } = supervision;
  const partners = evidence && surePartners(evidence);
  return {
    summary: summarise(supervision),
    bitext: evidence && partners && examineBitext(evidence, partners, words),
    lexicon: words.lexicon && {
      entries: words.dictionary.tags.size,
      missing: missingWords(corpus, words),
      agreement: evidence && partners && agreement(evidence, partners, words),
    },
  };
}

/** [target word] the source word to which it has a sure link, or UNLINKED. */
function surePartners({ aligned }: Evidence): Int32Array {
  const { partners, probability } = bestLinks(aligned, "target");
  return partners.map((partner, word) => (probability[word] >= SURE ? partner : UNLINKED));
}

const countLinked = (partners: Int32Array): number =>
  countWhere(partners, (partner) => partner !== UNLINKED);

function examineBitext(evidence: Evidence, partners: Int32Array, words: Words): BitextFindings {
  const { reading, aligned, pairs } = evidence;
  let next = 0;
  const parts = reading.parts.map((part) => {
    const start = next;
    while (pairs[next] < part.end) next++;
    const used = next - start;
    const count = Math.min(STRETCHES, Math.floor(used / MIN_STRETCH) || Math.sign(used));
    const stretches = Array.from({ length: count }, (_, index): Stretch => {
      const [first, end] = [index, index + 1].map((at) => start + Math.floor((at * used) / count));
      const own = partners.subarray(aligned.target.segments[first], aligned.target.segments[end]);
      return {
        firstPair: pairs[first] - part.first + 1,
        lastPair: pairs[end - 1] - part.first + 1,
        pairs: end - first,
        words: own.length,
        sureWords: countLinked(own),
      };
    });
    return { ...part, stretches };
  });
  return {
    sureShare: countLinked(partners) / partners.length,
    consistency: consistency(evidence, partners),
    parts,
    warnings: reading.warnings,
    disagreements: findDisagreements(evidence, words).slice(0, LISTED_WORDS),
  };
}

/** An aligner is sure of many links even in unrelated text, but there they do not recur. */
function consistency(
  { aligned: { source, target } }: Evidence,
  partners: Int32Array,
): number | undefined {
  const counts = formCounts(target);
  const linkCounts = new Map<number, number>();
  let uses = 0;
  for (const [word, form] of target.words.entries()) {
    if (counts[form] < RARER.least || counts[form] > RARER.most) continue;
    uses++;
    if (partners[word] === UNLINKED) continue;
    const link = form * source.forms.length + source.words[partners[word]];
    linkCounts.set(link, (linkCounts.get(link) ?? 0) + 1);
  }
  const recurring = [...linkCounts.values()].reduce(
    (sum, count) => sum + (count > 1 ? count : 0),
    0,
  );
  return uses > 0 ? recurring / uses : undefined;
}

function missingWords(corpus: Corpus, { lexicon, language }: Words): LexiconFindings["missing"] {
  const { forms, tags } = corpus;
  const listed = listedTags(lexicon, forms, language);
  const name = tags.names.indexOf("PROPN");
  const words = corpus.words.filter((_, word) => name < 0 || tags.values[word] !== name);
  const counts = new Map<string, number>();
  for (const [form, count] of formCounts({ ...corpus, words }).entries()) {
    if (count === 0 || listed[form].length > 0 || !/\p{L}/u.test(forms[form])) continue;
    const word = wordKey(forms[form], language);
    counts.set(word, (counts.get(word) ?? 0) + count);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, LISTED_WORDS)
    .map(([word, count]) => ({ word, count }));
}

function agreement(
  { aligned: { target }, source: { tags } }: Evidence,
  partners: Int32Array,
  { lexicon, language }: Words,
): number | undefined {
  const listed = listedTags(lexicon, target.forms, language).map(widened);
  let [agreed, compared] = [0, 0];
  for (const [word, partner] of partners.entries()) {
    const allowed = listed[target.words[word]];
    if (partner === UNLINKED || allowed.length === 0) continue;
    compared++;
    if (allowed.includes(tags.names[tags.values[partner]])) agreed++;
  }
  return compared > 0 ? agreed / compared : undefined;
}

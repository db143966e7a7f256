import type { Lexicon } from "./store/lexicon.ts";

/** A word of a corpus, with its gold tag if the corpus has them. */
export interface Token {
  form: string;
  tag?: string | null;
}

/** How well a lexicon serves a corpus. Shares are from 0 to 1. */
export interface CorpusStats {
  tokens: number;
  types: number;
  /** The share of tokens for which the lexicon has a tag. */
  tokenCoverage: number;
  typeCoverage: number;
  /** The mean over covered tokens. */
  tagsPerToken: number;
  /** The commonest words that the lexicon lacks. */
  unknown: { form: string; count: number }[];
  /** Among covered tokens with a gold tag, the share whose tag is allowed; null if there is none. */
  goldAllowed: number | null;
  /** The commonest covered words whose gold tag is not allowed. */
  misses: { form: string; gold: string; allowed: string[]; count: number }[];
}

const LISTED_WORDS = 20;

/** Measures coverage, ambiguity and, where there are gold tags, how often they are allowed. */
export function corpusStats(lexicon: Lexicon, tokens: Iterable<Token>): CorpusStats {
  const counts = new Map<string, Map<string | null, number>>();
  for (const { form, tag = null } of tokens) {
    const byTag = counts.getOrInsertComputed(form, () => new Map());
    byTag.set(tag, (byTag.get(tag) ?? 0) + 1);
  }
  const allowedTags = lexicon.lookupAll(counts.keys());
  const cases = [...counts].flatMap(([form, byTag], index) =>
    [...byTag].map(([gold, count]) => ({ form, gold, allowed: allowedTags[index], count })),
  );
  const covered = cases.filter(({ allowed }) => allowed.length > 0);
  const judged = covered.flatMap(({ gold, ...rest }) => (gold === null ? [] : { ...rest, gold }));
  const misses = judged.filter(({ gold, allowed }) => !allowed.includes(gold));
  const unknown = [...counts]
    .filter((_, index) => allowedTags[index].length === 0)
    .map(([form, byTag]) => ({ form, count: [...byTag.values()].reduce((sum, n) => sum + n) }));
  const commonest = <Item extends { count: number }>(items: Item[]): Item[] =>
    items.toSorted((first, second) => second.count - first.count).slice(0, LISTED_WORDS);
  const tagCount = covered.reduce((sum, { allowed, count }) => sum + allowed.length * count, 0);
  return {
    tokens: total(cases),
    types: counts.size,
    tokenCoverage: total(covered) / (total(cases) || 1),
    typeCoverage: (counts.size - unknown.length) / (counts.size || 1),
    tagsPerToken: tagCount / (total(covered) || 1),
    unknown: commonest(unknown),
    goldAllowed: judged.length > 0 ? 1 - total(misses) / total(judged) : null,
    misses: commonest(misses),
  };
}

function total(items: readonly { count: number }[]): number {
  return items.reduce((sum, { count }) => sum + count, 0);
}

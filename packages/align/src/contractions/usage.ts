// How each word of the target side is used: the evidence from which contractions are found.
import { Interner, numberKeys } from "@treegraft/core";
import { type Corpus, sentenceCount } from "@treegraft/corpus";
import { type AlignedBitext, type BestLinks, UNLINKED } from "../projection/aligned.ts";

/** What a source word is, as far as contractions go. */
export const Role = { other: 0, adposition: 1, article: 2, pronoun: 3, verb: 4 } as const;
export type Role = (typeof Role)[keyof typeof Role];
const ROLE_COUNT = 5;
const ROLE_OF_TAG: Readonly<Record<string, Role>> = {
  ADP: Role.adposition,
  PRON: Role.pronoun,
  VERB: Role.verb,
  AUX: Role.verb,
};
/** A determiner is an article if it is this share of them all: *the* is, *a* is not. */
const ARTICLE_SHARE = 0.25;

/** The neighbour of a word at the edge of its sentence. */
export const EDGE = 0;

export interface Usage {
  /** The words in lower case. All arrays are indexed by their numbers; the first is `EDGE`. */
  keys: Interner;
  /** [form] its key. */
  keyOfForm: Int32Array;
  /** The target side as keys, with an `EDGE` before and after each sentence. */
  text: Int32Array;
  counts: Int32Array;
  /** [key][role] its links to source words of each role. */
  links: Int32Array;
  /** [key] its links to a source adposition that has an article after it, or to that article. */
  pairLinks: Int32Array;
  /** By key: the source adpositions that it is linked to, as counts by form. */
  adpositions: Map<number, Map<number, number>>;
}

/** [source word] its role. */
export function sourceRoles({ forms, words, tags }: Corpus): Uint8Array {
  const determiner = tags.names.indexOf("DET");
  const counts = new Int32Array(forms.length);
  let total = 0;
  for (let word = 0; word < words.length; word++) {
    if (determiner < 0 || tags.values[word] !== determiner) continue;
    counts[words[word]]++;
    total++;
  }
  const roleOfTag = tags.names.map((tag) => ROLE_OF_TAG[tag] ?? Role.other);
  const roles = new Uint8Array(words.length);
  for (let word = 0; word < words.length; word++) {
    const tag = tags.values[word];
    const isArticle = tag === determiner && counts[words[word]] > ARTICLE_SHARE * total;
    roles[word] = isArticle ? Role.article : tag < 0 ? Role.other : roleOfTag[tag];
  }
  return roles;
}

export function gatherUsage(
  { source, target }: AlignedBitext,
  { partners }: BestLinks,
  roles: Uint8Array,
  language: string,
): Usage {
  const { keys, keyOfForm } = numberKeys(target.forms, language, new Interner([""]));
  const text = new Int32Array(target.words.length + target.starts.length);
  const counts = new Int32Array(keys.names.length);
  const pairLinks = new Int32Array(counts.length);
  const links = new Int32Array(counts.length * ROLE_COUNT);
  const adpositions: Usage["adpositions"] = new Map();
  counts[EDGE] = target.starts.length;
  for (let sentence = 0; sentence < sentenceCount(target); sentence++) {
    for (let word = target.starts[sentence]; word < target.starts[sentence + 1]; word++) {
      const key = keyOfForm[target.words[word]];
      text[word + sentence + 1] = key;
      counts[key]++;
      const partner = partners[word];
      if (partner === UNLINKED) continue;
      links[key * ROLE_COUNT + roles[partner]]++;
      const first = roles[partner] === Role.article ? partner - 1 : partner;
      if (roles[first] !== Role.adposition) continue;
      if (roles[first + 1] === Role.article) pairLinks[key]++;
      const seen = adpositions.getOrInsertComputed(key, () => new Map());
      seen.set(source.words[first], (seen.get(source.words[first]) ?? 0) + 1);
    }
  }
  return { keys, keyOfForm, text, counts, links, pairLinks, adpositions };
}

export function linkCount({ links }: Usage, key: number): number {
  let count = 0;
  for (let role = 0; role < ROLE_COUNT; role++) count += links[key * ROLE_COUNT + role];
  return count;
}

/** The share of a word's links that go to a role; 0 if it has none. */
export function roleShare(usage: Usage, key: number, role: Role): number {
  return usage.links[key * ROLE_COUNT + role] / (linkCount(usage, key) || 1);
}

/** The keys that pass a test, most frequent first. */
export function keysWhere({ counts }: Usage, test: (key: number) => boolean): number[] {
  const found: number[] = [];
  for (let key = EDGE + 1; key < counts.length; key++) if (test(key)) found.push(key);
  return found.sort((a, b) => counts[b] - counts[a] || a - b);
}

/** A token that stands for two words. */
export interface Fusion {
  key: number;
  words: [string, string];
  /** What each word translates. */
  roles: [Role, Role];
  /** The keys after which it is one word. */
  exceptAfter: ReadonlySet<number>;
}

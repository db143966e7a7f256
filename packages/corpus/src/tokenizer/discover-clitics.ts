// A clitic joins many different words that also stand alone. A case ending (Ankara'da) or a
// glottal stop (ha'awina) leaves no such word behind. `marked` counts the words that have an
// apostrophe or a hyphen, as they are written; `words` counts all words in lower case.
import { lowerCase } from "@treegraft/core";
import type { Counts } from "../counts.ts";
import { writesElision } from "./conventions.ts";

/** The hosts that it takes to show that a language has a kind of clitic. */
const MANY_HOSTS = 12;
/** The hosts that show one more clitic of that kind. */
const FEW_HOSTS = 3;
/** A pronoun is at least this share of all words. */
const MIN_PRONOUN_SHARE = 1 / 4000;

/** The elided words that are written together with the next: `l'`, `qu'`, `dell'`. */
export function discoverElisions(marked: Counts, words: Counts, language: string): string[] {
  const isKnown = writesElision(language);
  const hostsOf = new Map<string, Set<string>>();
  for (const word of marked.keys()) {
    const [, prefix, host] = /^(\p{L}{1,8}')(\p{L}+)/u.exec(word) ?? [];
    // A name takes endings, not a host; but a sentence may start with L' or Qu'.
    if (prefix && (/^\p{Ll}/u.test(prefix) || (isKnown && prefix.length <= 3))) {
      hostsOf
        .getOrInsertComputed(lowerCase(prefix, language), () => new Set())
        .add(lowerCase(host, language));
    }
  }
  const isClear = (hosts: Set<string>): boolean => {
    const long = [...hosts].filter((host) => host.length > 4);
    const free = long.filter((host) => words.has(host));
    return free.length >= MANY_HOSTS && free.length > long.length / 3;
  };
  const clear = [...hostsOf.values()].filter(isClear);
  if (clear.length === 0 && !isKnown) return [];
  const isWord = (host: string): boolean => words.has(host) || clear.some((set) => set.has(host));
  return [...hostsOf]
    .filter(([prefix, hosts]) => {
      if (isKnown && (prefix.length <= 3 || /^[^']+(ll|qu)'$/.test(prefix))) return true;
      return [...hosts].filter(isWord).length >= Math.max(FEW_HOSTS, hosts.size / 2);
    })
    .map(([prefix]) => prefix);
}

/** The frequent words that hang on others by a hyphen: `-il`, `-t-elle`, `-se`. */
export function discoverHyphenClitics(marked: Counts, words: Counts): string[] {
  let wordCount = 0;
  for (const count of words.values()) wordCount += count;
  const hostsOf = new Map<string, Set<string>>();
  for (const word of marked.keys()) {
    const [, host, suffix, clitic] = /^(\p{Ll}+)((?:-\p{Ll})?-(\p{Ll}{2,5}))$/u.exec(word) ?? [];
    if (suffix && words.has(host) && words.of(clitic) > MIN_PRONOUN_SHARE * wordCount) {
      hostsOf.getOrInsertComputed(suffix, () => new Set()).add(host);
    }
  }
  const hasClitics = [...hostsOf.values()].some((hosts) => hosts.size >= 2 * MANY_HOSTS);
  return [...hostsOf]
    .filter(([, hosts]) => hasClitics && hosts.size >= 2 * FEW_HOSTS)
    .map(([suffix]) => suffix);
}

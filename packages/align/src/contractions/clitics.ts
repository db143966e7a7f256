// A pronoun written as the end of a verb (quedarse, farlo) looks like an inflection. What tells it
// from one is that many different pronouns go on verbs with the same ending.
import { Neighbours } from "./neighbours.ts";
import { type Fusion, keysWhere, linkCount, Role, roleShare, type Usage } from "./usage.ts";

/** A clitic, written apart, is at least this share of all words. */
const MIN_CLITIC_SHARE = 1 / 10_000;
/** So many clitics must go on an ending. */
const MIN_CLITICS = 6;
/** So many of a language's clitics must translate pronouns. */
const MIN_PRONOUNS = 4;
/** A clitic has at least this share of the hosts that the commonest has. */
const RARE = 0.04;
/** The verbs that show that a clitic goes on an ending. */
const MIN_HOSTS = 5;
/** A verb this short is easily the start of another, as *par* is of *parla*. */
const SHORT_HOST = 3;
const STRESS = /\u0301/g;
/** Before a clitic, a verb may drop one of these. */
const VOWELS = ["", "e", "a", "o", "i"];

interface Candidate {
  key: number;
  host: string;
  clitic: number;
}

export function findEnclitics(usage: Usage): Fusion[] {
  const { keys } = usage;
  const isVerb = (key: number): boolean => key >= 0 && roleShare(usage, key, Role.verb) > 0.5;
  const verbs = keysWhere(usage, isVerb);
  const clitics = findClitics(usage, verbs);
  const startsVerb = (key: number): boolean => {
    const form = keys.names[key];
    const stem = form.slice(0, -1);
    return verbs.some(
      (verb) => keys.names[verb].length > form.length + 1 && keys.names[verb].startsWith(stem),
    );
  };

  const byEnding = new Map<string, Candidate[]>();
  for (const key of keysWhere(usage, (each) => mayBeVerbAndPronoun(usage, each))) {
    const form = keys.names[key];
    for (const length of [3, 2]) {
      const clitic = clitics.get(form.slice(-length));
      if (clitic === undefined || form.length < length + 2) continue;
      const written = form.slice(0, -length);
      const host = keys.find(written) < 0 ? withoutStress(written) : written;
      if (!VOWELS.some((vowel) => isVerb(keys.find(host + vowel)))) continue;
      if (host.length <= SHORT_HOST && startsVerb(key)) continue;
      byEnding.getOrInsert(host.slice(-2), []).push({ key, host, clitic });
      break;
    }
  }
  const endings = [...byEnding.values()].filter(isParadigm);
  const hosts = hostCounts(endings.flat());
  const minHosts = Math.max(MIN_HOSTS, RARE * Math.max(...hosts.values()));
  const common = [...hosts.keys()].filter((clitic) => (hosts.get(clitic) ?? 0) >= minHosts);
  const pronouns = common.filter((clitic) => roleShare(usage, clitic, Role.pronoun) > 0.5);
  if (pronouns.length < MIN_PRONOUNS) return [];
  return endings
    .flat()
    .filter(({ clitic }) => common.includes(clitic))
    .map(({ key, host, clitic }) => ({
      key,
      words: [host, keys.names[clitic]],
      roles: [Role.verb, Role.pronoun],
      exceptAfter: new Set(),
    }));
}

/** The short words that are pronouns or articles, or that lean on a verb as reflexives do. */
function findClitics(usage: Usage, verbs: number[]): Map<string, number> {
  const { keys, counts, text } = usage;
  const short = keysWhere(
    usage,
    (key) => counts[key] >= MIN_CLITIC_SHARE * text.length && /^\p{L}{2,3}$/u.test(keys.names[key]),
  );
  const after = new Neighbours(usage, short, 1);
  const clitics = short.filter(
    (key) =>
      roleShare(usage, key, Role.adposition) < 0.2 &&
      (roleShare(usage, key, Role.pronoun) + roleShare(usage, key, Role.article) > 0.25 ||
        after.share(key, verbs) > 0.7),
  );
  return new Map(clitics.map((key) => [keys.names[key], key]));
}

function mayBeVerbAndPronoun(usage: Usage, key: number): boolean {
  const share = roleShare(usage, key, Role.verb) + roleShare(usage, key, Role.pronoun);
  return share >= 0.5 || linkCount(usage, key) === 0;
}

function hostCounts(candidates: Candidate[]): Map<number, number> {
  const hosts = new Map<number, number>();
  for (const { clitic } of candidates) hosts.set(clitic, (hosts.get(clitic) ?? 0) + 1);
  return hosts;
}

/** Whether the verbs with one ending take many clitics, and no single one most of the time. */
function isParadigm(candidates: Candidate[]): boolean {
  const counts = [...hostCounts(candidates).values()];
  const repeated = counts.filter((count) => count > 1);
  return repeated.length >= MIN_CLITICS && Math.max(...counts) < 0.55 * candidates.length;
}

/** A longer word may need an accent that the verb alone lacks: *dándole*, *dando*. */
function withoutStress(word: string): string {
  return word.normalize("NFD").replace(STRESS, "").normalize();
}

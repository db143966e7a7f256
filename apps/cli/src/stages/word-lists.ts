import { countTags } from "@treegraft/align";
import { argmax, lowerCase } from "@treegraft/core";
import type { Corpus } from "@treegraft/corpus";
import { buildWordTable, lookUpWord, type WordTable } from "@treegraft/models";
import type { Dictionary } from "../recipes/dictionary.ts";

/** A dictionary's tags as a model stores them. A capitalised entry also gets its lower case's. */
export function tagTable(
  { tags }: Pick<Dictionary, "tags">,
  language: string,
): WordTable | undefined {
  if (tags.size === 0) return undefined;
  const joined = new Map<readonly string[], string>();
  function* entries(): Generator<[string, string]> {
    for (const [key, own] of tags) {
      const lower = lowerCase(key, language);
      const inherited = lower === key ? undefined : tags.get(lower);
      yield [
        key,
        inherited
          ? [...new Set([...own, ...inherited])].sort().join()
          : joined.getOrInsertComputed(own, String),
      ];
    }
  }
  return buildWordTable(entries());
}

/** [form] the tags that a table gives it; none if it is not there. */
export function listedTags(
  table: WordTable | undefined,
  forms: readonly string[],
  language: string,
): string[][] {
  return forms.map((form) => (table && lookUpWord(table, form, language)?.split(",")) ?? []);
}

/** A rarer word's entry would only repeat its tags in training, and teach a tagger to trust it. */
const MIN_OCCURRENCES = 5;

/** The commonest tag of each frequent word. */
export function usualTagTable(corpus: Corpus, language: string): WordTable {
  const { keys, counts } = countTags(corpus, corpus.tags, language);
  const { names } = corpus.tags;
  const byName = [...names.keys()].sort((a, b) => (names[a] < names[b] ? -1 : 1));
  return buildWordTable(
    keys.flatMap((key, word) => {
      const own = byName.map((tag) => counts[word * names.length + tag]);
      const isFrequent = own.reduce((sum, count) => sum + count, 0) >= MIN_OCCURRENCES;
      return isFrequent ? [[key, names[byName[argmax(own)]]] as const] : [];
    }),
  );
}

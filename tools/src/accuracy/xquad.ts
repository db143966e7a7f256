// XQuAD as a search task: each question is a query over its language's 240 paragraphs.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { alignBitext, bestLinks } from "@treegraft/align";
import { Random, wordKey } from "@treegraft/core";
import { readBitext } from "@treegraft/corpus/node";
import {
  buildCollection,
  type Resources,
  type Search,
  type SearchDocument,
  searchAll,
} from "@treegraft/ranking";
import * as z from "zod";
import { cachePath, dataLines, dataPath } from "../data.ts";

export const ANSWER_GRADE = 2;

const question = z.object({ id: z.string(), question: z.string() });
const paragraph = z.object({ context: z.string(), qas: z.array(question) });
const schema = z.object({ data: z.array(z.object({ paragraphs: z.array(paragraph) })) });

export interface XquadSearch extends Search {
  documents: SearchDocument[];
  /** From a question's id to the number of its article. */
  articles: Map<string, number>;
}

/**
 * Paragraphs have no title and no URL, and each language has them in a random order of its own,
 * which also gives their ids. So only their text shows which translate each other.
 */
export function xquadSearch(language: string, depth: number, removed: number = 0): XquadSearch {
  const { data } = schema.parse(
    JSON.parse(dataLines(`ranking/xquad.${language}.json.gz`).join("")),
  );
  const all = data.flatMap(({ paragraphs }, article) =>
    paragraphs.map((each) => ({ ...each, article })),
  );
  const random = new Random(Number.parseInt(language, 36));
  const kept = random.shuffle([...all]).slice(Math.round(removed * all.length));
  const documents = kept.map(({ context }, at) => ({ id: `${language}${at}`, text: context }));
  const collection = buildCollection(documents, language);
  const asked = all.flatMap((answer) => answer.qas.map((each) => ({ ...each, answer })));
  const queries = new Map(asked.map(({ id, question }) => [id, question]));
  const gradesFor = (answer: (typeof all)[number]): Map<string, number> =>
    new Map(
      kept.flatMap((each, at): [string, number][] =>
        each.article === answer.article
          ? [[documents[at].id, each === answer ? ANSWER_GRADE : 1]]
          : [],
      ),
    );
  return {
    documents,
    collection,
    queries,
    run: searchAll(collection, queries, depth),
    judgements: new Map(asked.map(({ id, answer }) => [id, gradesFor(answer)])),
    articles: new Map(asked.map(({ id, answer }) => [id, answer.article])),
  };
}

/** A dictionary entry needs this many links of this probability, and this share of its word's. */
const CONFIDENT = { links: 2, probability: 0.9, share: 0.1 };

/** An aligner of the suite's bitext without XQuAD, and a dictionary from its confident links. */
export async function xquadResources(language: string): Promise<Required<Resources>> {
  const cache = cachePath(`ranking/${language}.resources`);
  if (existsSync(cache)) return deserialize(readFileSync(cache));
  const folder = dataPath(`bitext/en-${language}`);
  const prefixes = readdirSync(folder)
    .filter((name) => name.endsWith(".en.gz") && !name.startsWith("xquad."))
    .map((name) => `${folder}/${name.replace(".en.gz", "")}`);
  const { bitext } = await readBitext({ bitext: prefixes.sort(), to: language });
  const options = {
    sourceLanguage: "en",
    targetLanguage: language,
    threshold: CONFIDENT.probability,
  };
  const { links, model } = await alignBitext(bitext, options);
  const { source, target } = bitext;
  const english = source.forms.map((form) => wordKey(form, "en"));
  const foreign = target.forms.map((form) => wordKey(form, language));
  const counts = new Map<string, Map<string, number>>();
  for (const [word, partner] of bestLinks({ ...bitext, links }, "target").partners.entries()) {
    if (partner < 0) continue;
    const [key, translation] = [foreign[target.words[word]], english[source.words[partner]]];
    const row = counts.getOrInsertComputed(key, () => new Map());
    row.set(translation, (row.get(translation) ?? 0) + 1);
  }
  const dictionary = [...counts].flatMap(([word, row]) => {
    const least = CONFIDENT.share * [...row.values()].reduce((sum, count) => sum + count);
    return [...row]
      .filter(([, count]) => count >= Math.max(least, CONFIDENT.links))
      .map(([translation]): [string, string] => [word, translation]);
  });
  writeFileSync(cache, serialize({ dictionary, aligner: model }));
  return { dictionary, aligner: model };
}

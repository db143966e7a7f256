// Reflexive and impersonal clitics have no steady translation, so a link says little about any one
// use of them. All the links of a form together do say what it is.
import { numberKeys } from "@treegraft/core";
import type { Corpus, Layer, Text } from "@treegraft/corpus";
import { UNLINKED } from "../aligned.ts";
import type { Step } from "./partial-tree.ts";

const MIN_COUNT = 30;
/** The share of a pronoun's uses that its commonest translation needs, to count as steady. */
const STEADY = 0.15;

interface Usage {
  uses: number;
  /** How often each source form, as a pronoun, was its origin. */
  translations: Map<number, number>;
  /** Its origins that were subjects, less those that were objects. */
  subjectLead: number;
}

/** Names such a pronoun `expl` if it mostly stands for a subject, as in a passive, and else `obj`. */
export function nameReflexives(
  source: Corpus,
  { forms, words }: Text,
  tags: Layer,
  origins: Int32Array,
  language: string,
): Step {
  const [sourcePronoun, pronoun] = [source.tags, tags].map(({ names }) => names.indexOf("PRON"));
  const leads = source.relations.names.map((name) =>
    /^(?:nsubj|expl)/.test(name) ? 1 : -Number(name === "obj"),
  );
  const keys = numberKeys(forms, language).keyOfForm;
  const sourceKeys = numberKeys(source.forms, "").keyOfForm;
  const usages: Usage[] = [];
  for (let word = 0; word < words.length; word++) {
    if (tags.values[word] !== pronoun) continue;
    const key = keys[words[word]];
    usages[key] ??= { uses: 0, translations: new Map(), subjectLead: 0 };
    const usage = usages[key];
    const origin = origins[word];
    usage.uses++;
    if (origin === UNLINKED || source.tags.values[origin] !== sourcePronoun) continue;
    const translation = sourceKeys[source.words[origin]];
    usage.translations.set(translation, (usage.translations.get(translation) ?? 0) + 1);
    usage.subjectLead += leads[source.relations.values[origin]] ?? 0;
  }
  const relations = usages.map(({ uses, translations, subjectLead }) => {
    const isSteady = uses < MIN_COUNT || Math.max(0, ...translations.values()) >= STEADY * uses;
    return isSteady ? undefined : subjectLead > 0 ? "expl" : "obj";
  });
  return (tree, first) => {
    for (const [word, node] of tree.entries()) {
      const relation = node.tag === "PRON" && relations[keys[words[first + word]]];
      if (relation && tree[node.head]?.tag === "VERB") node.relation = relation;
    }
  };
}

import { Interner, IntList } from "@treegraft/core";
import { type Corpus, inCaseOf, LayerBuilder, sentenceCount } from "@treegraft/corpus";
import { type AlignedBitext, bestLinks } from "../projection/aligned.ts";
import { findFusedArticles } from "./articles.ts";
import { findEnclitics } from "./clitics.ts";
import { relink } from "./relink.ts";
import { type Fusion, gatherUsage, sourceRoles } from "./usage.ts";

/** The tokens of a side that stand for several of its words. */
export type Multiwords = Pick<Corpus, "multiwordForms" | "multiwordSizes">;

/**
 * Finds the target language's contractions, such as *del* and *quedarse*, from the links and the
 * source side's UD tags. Returns the bitext with each split into its two words and linked anew.
 */
export function splitContractions(
  aligned: AlignedBitext,
  source: Corpus,
  language: string,
): { aligned: AlignedBitext; multiwords?: Multiwords } {
  const { target } = aligned;
  const roles = sourceRoles(source);
  const usage = gatherUsage(aligned, bestLinks(aligned, "target"), roles, language);
  const fusions = [...findEnclitics(usage), ...findFusedArticles(usage)];
  if (fusions.length === 0) return { aligned };
  const fusionOfKey = new Array<Fusion | undefined>(usage.counts.length).fill(undefined);
  for (const fusion of fusions) fusionOfKey[fusion.key] = fusion;

  const forms = new Interner();
  const words = new IntList();
  const sizes = new IntList();
  const tokens = new LayerBuilder();
  /** [old form] its new number, and those of its two words. */
  const whole = new Int32Array(target.forms.length).fill(-1);
  const parts = new Map<number, number[]>();
  /** [old word + 1] where it starts among the new words. */
  const places = new Int32Array(target.words.length + 1);
  for (let sentence = 0; sentence < sentenceCount(target); sentence++) {
    for (let word = target.starts[sentence]; word < target.starts[sentence + 1]; word++) {
      const form = target.words[word];
      const written = target.forms[form];
      const fusion = fusionOfKey[usage.keyOfForm[form]];
      if (fusion && !fusion.exceptAfter.has(usage.text[word + sentence])) {
        const split = parts.getOrInsertComputed(form, () =>
          inCaseOf(written, fusion.words, language).map((part) => forms.intern(part)),
        );
        words.push(split[0]);
        sizes.push(2);
        tokens.addLabel(written);
        words.push(split[1]);
      } else {
        if (whole[form] < 0) whole[form] = forms.intern(written);
        words.push(whole[form]);
      }
      sizes.push(0);
      tokens.addLabel(null);
      places[word + 1] = words.length;
    }
  }
  const rolesAt = (word: number): Fusion["roles"] | undefined =>
    places[word + 1] - places[word] > 1
      ? fusionOfKey[usage.keyOfForm[target.words[word]]]?.roles
      : undefined;
  return {
    aligned: {
      source: aligned.source,
      target: {
        forms: forms.names,
        words: words.toArray(),
        starts: target.starts.map((word) => places[word]),
        segments: target.segments.map((word) => places[word]),
      },
      links: relink(aligned, places, rolesAt, roles),
    },
    multiwords: { multiwordForms: tokens.finish(), multiwordSizes: sizes.toArray() },
  };
}

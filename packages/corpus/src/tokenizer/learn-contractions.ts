import { Counts } from "../counts.ts";
import type { Corpus } from "../flat/corpus.ts";
import { sentenceCount } from "../flat/text.ts";
import {
  type Contraction,
  type Enclitic,
  isStorable,
  MAX_CONTRACTION_WORDS,
  MIN_ENCLITIC_WORD,
  SENTENCE_START,
  spellingKey,
  type TokenizerSettings,
} from "./settings.ts";

/** An enclitic is known by so many letters of its host, and from so many hosts. */
const HOST_LETTERS = 2;
const MIN_ENCLITIC_HOSTS = 8;

/** How one token is used in a corpus. */
interface Uses {
  /** By the words that it stands for, with tabs between them. */
  expansions: Counts;
  /** By the word before it: the times that it is one word, less the times that it is several. */
  wholeAfter: Counts;
  whole: number;
}

/**
 * Lists the multiword tokens that are split more often than not, and finds whether suffixes make
 * such tokens. `keys` has the `spellingKey` of each form; `known` holds where the corpus is silent.
 */
export function learnContractions(
  corpus: Corpus,
  keys: string[],
  known: TokenizerSettings,
): Pick<TokenizerSettings, "contractions" | "enclitics" | "groupsSuffixes"> {
  const uses = gatherUses(corpus, keys, known.language);
  const contractions: Contraction[] = known.contractions.filter(({ form }) => !uses.has(form));
  let groupsSuffixes = false;
  for (const [form, { expansions, wholeAfter, whole }] of uses) {
    const [expansion, count] = [...expansions].reduce((a, b) => (b[1] > a[1] ? b : a));
    const words = expansion.split("\t");
    if (words.join("") === form && known.suffixes.includes(words[words.length - 1])) {
      groupsSuffixes = true;
    } else if (count > whole && words.length <= MAX_CONTRACTION_WORDS) {
      const exceptAfter = wholeAfter.where((key, excess) => excess > 0 && isStorable(key));
      if ([form, ...words].every(isStorable)) contractions.push({ form, words, exceptAfter });
    }
  }
  return { contractions, enclitics: learnEnclitics(contractions, keys), groupsSuffixes };
}

/** The endings that are split off many long words, and left on few. */
function learnEnclitics(contractions: Contraction[], keys: string[]): Enclitic[] {
  const split = new Counts();
  for (const { form, words } of contractions) {
    const [host, clitic] = words;
    if (form.length >= MIN_ENCLITIC_WORD && clitic.length <= 3 && form === host + clitic) {
      split.add(host.slice(-HOST_LETTERS) + clitic);
    }
  }
  const endings = split.where((_, count) => count >= MIN_ENCLITIC_HOSTS);
  const long = endings.length > 0 ? keys.filter((key) => key.length >= MIN_ENCLITIC_WORD) : [];
  return endings
    .filter((ending) => long.filter((key) => key.endsWith(ending)).length < split.of(ending) / 2)
    .map((ending) => ({ ending, length: ending.length - HOST_LETTERS }));
}

function gatherUses(corpus: Corpus, keys: string[], language: string): Map<string, Uses> {
  const { words, starts, multiwordForms, multiwordSizes } = corpus;
  const uses = new Map<string, Uses>();
  const usesOfToken = multiwordForms.names.map((form) =>
    uses.getOrInsertComputed(spellingKey(form, language), () => ({
      expansions: new Counts(),
      wholeAfter: new Counts(),
      whole: 0,
    })),
  );
  const usesOfForm = keys.map((key) => uses.get(key));
  for (let sentence = 0; sentence < sentenceCount(corpus) && uses.size > 0; sentence++) {
    for (let word = starts[sentence]; word < starts[sentence + 1];) {
      const size = Math.max(multiwordSizes[word], 1);
      const token = size > 1 ? usesOfToken[multiwordForms.values[word]] : usesOfForm[words[word]];
      if (token) {
        const parts = Array.from(words.subarray(word, word + size), (form) => keys[form]);
        if (size > 1) token.expansions.add(parts.join("\t"));
        else token.whole++;
        const before = word > starts[sentence] ? keys[words[word - 1]] : SENTENCE_START;
        token.wholeAfter.add(before, size > 1 ? -1 : 1);
      }
      word += size;
    }
  }
  return new Map([...uses].filter(([, { expansions }]) => expansions.size > 0));
}

// Token and type constraints as in Täckström et al. 2013, but with each link read by UD's
// guidelines, and each dictionary entry narrowed or widened by all of the word's links together.
import { numberKeys, UD_TAGS } from "@treegraft/core";
import { formCounts, type Layer, LayerBuilder } from "@treegraft/corpus";
import { type AlignedBitext, bestLinks, type SourceCorpus, UNLINKED } from "../aligned.ts";
import type { TypeConstraints } from "../constraints.ts";
import { commonReadings, type Reading, readingsOf } from "./readings.ts";
import { TAG, type TagBits, tagsIn } from "./tag-bits.ts";
import { lacksAdjectives, type WordTags, wordTags } from "./word-tags.ts";

const MIN_PROBABILITY = 0.6;

// The share of a word's links that a tag needs,
/** if the dictionary lists it, and there are enough links to judge by; */
const LISTED_SHARE = 0.05;
const ENOUGH_LINKS = 10;
/** if the dictionary lists only other tags; */
const UNLISTED_SHARE = 0.4;
/** if the dictionary lacks the word; */
const UNKNOWN_WORD_SHARE = 0.2;
/** if it is AUX, a closed class that dictionaries do not mark. */
const AUXILIARY_SHARE = 0.3;

/** A word is a particle if it is this much of the text, and no tag is linked to it this often. */
const PARTICLE_FREQUENCY = 0.02;
const PARTICLE_LINKS = 0.25;
const PARTICLE_OCCURRENCES = 100;
/** It is a unit if it follows a number this often. */
const UNIT_SHARE = 0.5;

/** How a word, whatever its letter case, is linked in the whole text. */
interface Usage {
  occurrences: number;
  links: number;
  afterNumber: number;
  /** [tag] its links with that tag, in the order of `UD_TAGS`. */
  votes: number[];
}

/** The tags that the links and the dictionary leave to each word of the target side. */
export function projectByConventions(
  aligned: AlignedBitext,
  source: SourceCorpus,
  dictionary: TypeConstraints,
  language: string,
): Layer {
  const { forms, words } = aligned.target;
  const known = wordTags(forms, dictionary);
  const readings = linkedReadings(aligned, source, lacksAdjectives(known));
  const choose = (word: number, allowed: TagBits): TagBits => {
    const { listed } = known[words[word]];
    for (const { tags, ifListed = listed } of readings[word])
      if (tags & allowed && (listed === 0 || listed & ifListed)) return tags & allowed;
    return 0;
  };

  const { keys, keyOfForm } = numberKeys(forms, language);
  const usages = keys.names.map(
    (): Usage => ({ occurrences: 0, links: 0, afterNumber: 0, votes: UD_TAGS.map(() => 0) }),
  );
  for (const [form, count] of formCounts(aligned.target).entries())
    usages[keyOfForm[form]].occurrences += count;
  for (let word = 0; word < words.length; word++) {
    const usage = usages[keyOfForm[words[word]]];
    vote(usage, choose(word, known[words[word]].possible));
    if (known[words[word - 1]]?.possible === TAG.NUM) usage.afterNumber++;
  }
  const types = forms.map((form, index) =>
    settledTags(form, known[index], usages[keyOfForm[index]], words.length),
  );

  const layer = new LayerBuilder();
  const values = new Map<TagBits, number>();
  const valueFor = (tags: TagBits): number => layer.valueFor(tagsIn(tags));
  for (let word = 0; word < words.length; word++) {
    const tags = choose(word, types[words[word]]) || types[words[word]];
    layer.addValue(values.getOrInsertComputed(tags, valueFor));
  }
  return layer.finish();
}

const NO_READINGS: readonly Reading[] = [];
const STATIVE_VERB: readonly Reading[] = [{ tags: TAG.VERB }];

/** [target word] the readings of the source word that it is linked to, one to one. */
function linkedReadings(
  aligned: AlignedBitext,
  source: SourceCorpus,
  verbsForAdjectives: boolean,
): (readonly Reading[])[] {
  const readings = readingsOf(source);
  const { partners, probability } = bestLinks(aligned, "target");
  const back = bestLinks(aligned, "source").partners;
  const common = commonReadings(source);
  // Without capitals, nothing marks a common word as part of a name.
  const isCaseless = aligned.target.forms.map((form) => !/\p{LC}/u.test(form));
  return Array.from(partners, (partner, word) => {
    if (partner === UNLINKED || probability[word] < MIN_PROBABILITY || back[partner] !== word)
      return NO_READINGS;
    const isName = readings[partner][0]?.tags === TAG.PROPN;
    const own =
      (isName && isCaseless[aligned.target.words[word]] && common[source.words[partner]]) ||
      readings[partner];
    return verbsForAdjectives && own[0]?.tags === TAG.ADJ ? STATIVE_VERB : own;
  });
}

/** A link that leaves several tags open is split between them. */
function vote(usage: Usage, tags: TagBits): void {
  if (tags === 0) return;
  usage.links++;
  let count = 0;
  for (let rest = tags; rest !== 0; rest &= rest - 1) count++;
  for (let rest = tags; rest !== 0; rest &= rest - 1)
    usage.votes[31 - Math.clz32(rest & -rest)] += 1 / count;
}

/** The tags that a word may have anywhere in the text. */
function settledTags(
  form: string,
  { listed, possible }: WordTags,
  { occurrences, links, afterNumber, votes }: Usage,
  textLength: number,
): TagBits {
  // Units and classifiers are nouns, though they are linked to whatever stands by the number.
  const isUnit = occurrences >= ENOUGH_LINKS && afterNumber > UNIT_SHARE * occurrences;
  if (listed === 0 && isUnit && possible & TAG.NOUN) return TAG.NOUN;
  // UD's particles are the function words that fit no other class, and have no steady translation.
  const isParticle =
    occurrences > Math.max(PARTICLE_FREQUENCY * textLength, PARTICLE_OCCURRENCES) &&
    Math.max(...votes) < PARTICLE_LINKS * occurrences;
  if (listed === 0 && isParticle && possible & TAG.PART) return TAG.PART;
  const mayBeName = listed === 0 ? /\p{Lu}/u.test(form) : (listed & TAG.PROPN) !== 0;
  const neededShare = (tag: TagBits): number => {
    if (tag === TAG.AUX) return AUXILIARY_SHARE;
    if (tag === TAG.PROPN && mayBeName) return 0;
    if (listed & tag) return links < ENOUGH_LINKS ? 0 : LISTED_SHARE;
    if (listed) return UNLISTED_SHARE;
    return links === 0 ? 0 : UNKNOWN_WORD_SHARE;
  };
  const settled = votes.reduce(
    (bits, count, tag) =>
      count >= neededShare(1 << tag) * Math.max(links, 1) ? bits | (1 << tag) : bits,
    0,
  );
  return settled & possible || listed || possible;
}

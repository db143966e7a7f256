import {
  type Layer,
  LayerBuilder,
  OUTSIDE,
  type Span,
  sentenceCount,
  spansOfLabels,
  type Text,
  UNKNOWN,
} from "@treegraft/corpus";
import { type AlignedBitext, bestLinks, type SourceCorpus } from "./aligned.ts";

const MIN_PROBABILITY = 0.4;
/** How many words inside a projected span may be linked elsewhere, or not at all. */
const MAX_STRAYS = 1;

/**
 * Carries entities over as partial annotation. A span becomes the run of words linked to it, and a
 * word linked outside all spans is `O`. Where links or capitals leave doubt, the label is unknown.
 */
export function projectSpans(aligned: AlignedBitext, source: SourceCorpus): Layer {
  const { target } = aligned;
  const { partners, probability } = bestLinks(aligned, "target");
  const spans = spansOf(source);
  const spanAt = new Int32Array(source.words.length).fill(UNKNOWN);
  for (const [index, { first, end }] of spans.entries()) spanAt.fill(index, first, end);
  const [sourceCase, targetCase] = [letterCases(source), letterCases(target)];
  const outside = source.entities.names.indexOf(OUTSIDE);

  const builder = new LayerBuilder();
  for (let sentence = 0; sentence < sentenceCount(target); sentence++) {
    const start = target.starts[sentence];
    const labels = new Array<string | null>(target.starts[sentence + 1] - start).fill(null);
    const images = new Map<number, number[]>();
    for (let word = start; word < start + labels.length; word++) {
      const partner = partners[word];
      if (probability[word] < MIN_PROBABILITY) {
        if (targetCase[word] === LOWER) labels[word - start] = OUTSIDE;
      } else if (spanAt[partner] !== UNKNOWN) {
        images.getOrInsert(spanAt[partner], []).push(word);
      } else if (source.entities.values[partner] === outside) {
        // A capital on both sides may be a name that the source's recogniser missed.
        if (sourceCase[partner] !== CAPITAL || targetCase[word] !== CAPITAL)
          labels[word - start] = OUTSIDE;
      }
    }
    for (const [span, linked] of images) {
      const { type } = spans[span];
      const kept = hasCapital(sourceCase, spans[span])
        ? withoutLowerStart(linked, targetCase)
        : linked;
      const [first, end] = [kept[0] - start, kept[kept.length - 1] + 1 - start];
      const isFree = labels.slice(first, end).every((label) => label === null || label === OUTSIDE);
      if (kept.length > 0 && isFree && end - first <= kept.length + MAX_STRAYS)
        labels.fill(`I-${type}`, first, end)[first] = `B-${type}`;
    }
    for (const label of labels) builder.addLabel(label);
  }
  return builder.finish();
}

/** The spans of a corpus, with words counted over all of it. */
function spansOf({ starts, entities }: SourceCorpus): Span[] {
  return Array.from(starts.subarray(1)).flatMap((end, sentence) => {
    const start = starts[sentence];
    const labels = Array.from(
      entities.values.subarray(start, end),
      (value) => entities.names[value],
    );
    return spansOfLabels(labels).map((span) => ({
      ...span,
      first: start + span.first,
      end: start + span.end,
    }));
  });
}

const UNCASED = 0;
const LOWER = 1;
const CAPITAL = 2;
const INITIAL = 3;

/** [word] LOWER, CAPITAL, INITIAL for a capital that starts a sentence, or UNCASED. */
function letterCases({ forms, words, starts }: Text): Uint8Array {
  const ofForm = forms.map((form) =>
    /\p{Lu}/u.test(form) ? CAPITAL : /\p{Ll}/u.test(form) ? LOWER : UNCASED,
  );
  const cases = Uint8Array.from(words, (form) => ofForm[form]);
  for (const start of starts) if (cases[start] === CAPITAL) cases[start] = INITIAL;
  return cases;
}

function hasCapital(cases: Uint8Array, { first, end }: Span): boolean {
  return cases.subarray(first, end).some((kind) => kind >= CAPITAL);
}

/** A name with a capital seldom starts without one in translation: such a word is an article. */
function withoutLowerStart(words: number[], cases: Uint8Array): number[] {
  const first = words.findIndex((word) => cases[word] !== LOWER);
  return first < 0 ? [] : words.slice(first);
}

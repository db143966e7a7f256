import type { PairSink } from "../reader.ts";

/** One verse, or a bridge of several that were translated as one. */
export interface Verse {
  first: number;
  last: number;
  /** Empty if it is not translated. */
  text: string;
}

/** By book code, then by chapter: the verses in order. */
export type Bible = Map<string, Map<number, Verse[]>>;

/** If this share of a long book's chapters differ, those that agree do so by chance. */
const RENUMBERED_SHARE = 2 / 3;
const LONG_BOOK = 10;

const hasText = (verses: readonly Verse[]): boolean => verses.some(({ text }) => text !== "");
const lastOf = (verses: readonly Verse[]): number =>
  verses.reduce((most, { last }) => Math.max(most, last), 0);

/** Pairs the verses of the books and chapters that both Bibles have. */
export function matchBibles(source: Bible, target: Bible, sink: PairSink): void {
  for (const book of new Set([...source.keys(), ...target.keys()])) {
    const sides = [source, target].map((bible) => bible.get(book) ?? new Map<number, Verse[]>());
    const present = sides.filter((chapters) => [...chapters.values()].some(hasText));
    if (present.length === 1) sink.skip("books that only one side has", book);
    if (present.length < 2) continue;

    const shared: { place: string; ours: Verse[]; theirs: Verse[] }[] = [];
    for (const chapter of new Set(sides.flatMap((chapters) => [...chapters.keys()]))) {
      const [ours, theirs] = sides.map((chapters) => chapters.get(chapter) ?? []);
      const place = `${book} ${chapter}`;
      if (hasText(ours) && hasText(theirs)) shared.push({ place, ours, theirs });
      else if (hasText(ours) || hasText(theirs))
        sink.skip("chapters that only one side has", place);
    }
    const differing = shared.filter(({ ours, theirs }) => lastOf(ours) !== lastOf(theirs)).length;
    const isRenumbered = shared.length >= LONG_BOOK && differing > RENUMBERED_SHARE * shared.length;
    for (const { place, ours, theirs } of shared) {
      if (lastOf(ours) === lastOf(theirs) && !isRenumbered) matchVerses(ours, theirs, place, sink);
      else {
        const counts = `${lastOf(ours)} and ${lastOf(theirs)} verses`;
        sink.skip("chapters whose numbering differs", `${place} (${counts})`);
      }
    }
  }
}

/** Verses that overlap, on either side, make one pair. */
function matchVerses(ours: Verse[], theirs: Verse[], chapter: string, sink: PairSink): void {
  const all = [ours, theirs]
    .flatMap((verses, side) => verses.map((verse) => ({ ...verse, side })))
    .filter(({ text }) => text !== "")
    .sort((a, b) => a.first - b.first);
  for (let at = 0; at < all.length;) {
    const { first } = all[at];
    const texts: string[][] = [[], []];
    /** [side] the last verse up to which it has no gap. */
    const reach = [first - 1, first - 1];
    let last = first;
    for (; at < all.length && all[at].first <= last; at++) {
      const { side, text, ...verse } = all[at];
      texts[side].push(text);
      last = Math.max(last, verse.last);
      if (verse.first <= reach[side] + 1) reach[side] = Math.max(reach[side], verse.last);
    }
    const place = `${chapter}:${first}${last > first ? `-${last}` : ""}`;
    if (Math.min(...reach) === last) sink.add(texts[0].join(" "), texts[1].join(" "), place);
    else sink.skip("verses that only one side has", place);
  }
}

// The first table. It is built a stem at a time in one dense row, and pruned at once, so the
// millions of pairs that merely occur together are never stored.
import type { Range } from "@treegraft/core";
import { sharedArray } from "../arrays.ts";
import { SAME_SPELLING } from "./priors.ts";
import { likeness } from "./spelling.ts";
import { SIDES, type StemmedBitext, type StemmedSide } from "./stems.ts";
import { leastLinks, type PairTable, TableBuilder } from "./table.ts";

const ROUNDS = 3;
/** Added to the two stems' counts, so that one meeting of two rare stems proves little. */
const SMOOTHING = 3;
/** A stem's first row is estimated from this many of its occurrences. */
const SAMPLE = 160;
/** Only words this near the diagonal are seen. */
const WINDOW = 20;

/** An evenly spread sample of each stem's occurrences. */
export interface Occurrences {
  /** [stem + 1] */
  starts: Int32Array;
  /** [occurrence] */
  pairs: Int32Array;
  /** [occurrence] how far through its segment, from 0 to 1. */
  places: Float32Array;
}

export interface SeedInput {
  rows: Range;
  text: StemmedBitext;
  occurrences: Occurrences;
  /** [stem] */
  counts: Int32Array;
  sides: Uint8Array;
  spellings: Uint16Array;
  /** The pairs that are known beforehand. */
  known: PairTable;
}

export function sampleOccurrences(text: StemmedBitext, counts: Int32Array): Occurrences {
  const starts = sharedArray(Int32Array, counts.length + 1);
  for (const [stem, count] of counts.entries()) {
    starts[stem + 1] = starts[stem] + Math.min(count, SAMPLE);
  }
  const pairs = sharedArray(Int32Array, starts[counts.length]);
  const places = sharedArray(Float32Array, pairs.length);
  const next = starts.slice();
  // [stem] falls at each occurrence, and one is sampled whenever it runs out.
  const debt = counts.slice();
  const sample = ({ words, segments }: StemmedSide, pair: number): void => {
    const first = segments[pair];
    const length = segments[pair + 1] - first;
    for (let position = 0; position < length; position++) {
      const stem = words[first + position];
      debt[stem] -= SAMPLE;
      if (debt[stem] > 0 || next[stem] === starts[stem + 1]) continue;
      debt[stem] += counts[stem];
      pairs[next[stem]] = pair;
      places[next[stem]++] = (position + 0.5) / length;
    }
  };
  for (const side of SIDES)
    for (let pair = 0; pair + 1 < text[side].segments.length; pair++) sample(text[side], pair);
  return { starts, pairs, places };
}

/** A few rounds of IBM model 2 with a diagonal prior, for each row on its own. */
export function seedRows(input: SeedInput): PairTable {
  const { rows, counts, spellings, known } = input;
  const row = new Row(input);
  const table = new TableBuilder();
  const priors = new Float32Array(counts.length);
  for (let stem = rows.first; stem < rows.end; stem++) {
    const [firstKnown, endKnown] = [known.starts[stem], known.starts[stem + 1]];
    for (let entry = firstKnown; entry < endKnown; entry++) {
      priors[known.partners[entry]] = known.priors[entry];
    }
    row.gather(stem);
    for (let round = 1; round < ROUNDS; round++) row.refine();
    const least = leastLinks(counts[stem]);
    for (let index = 0; index < row.seenCount; index++) {
      const partner = row.seen[index];
      const links = row.take(partner);
      if (partner > stem || links < least) continue;
      const alike = SAME_SPELLING * likeness(spellings, stem, partner);
      table.add(partner, links, Math.max(priors[partner], alike));
      priors[partner] = 0;
    }
    for (let entry = firstKnown; entry < endKnown; entry++) {
      const partner = known.partners[entry];
      if (priors[partner] > 0) table.add(partner, 0, priors[partner]);
      priors[partner] = 0;
    }
    table.endRow();
  }
  return table.finish();
}

/** The words across from one stem's occurrences, among which each occurrence shares one link. */
class Row {
  /** The stems that have a share. */
  readonly seen: Int32Array;
  seenCount = 0;
  readonly #input: SeedInput;
  /** [stem] its share of the sample's links, and how well it did in the round before. */
  readonly #sums: Float64Array;
  readonly #scores: Float64Array;
  /** How often the row's stem occurs in the text, and in the sample. */
  #count = 0;
  #sampled = 0;
  /** [occurrence + 1] its first cell. */
  readonly #starts = new Int32Array(SAMPLE + 1);
  /** [cell] */
  readonly #stems = new Int32Array(SAMPLE * 2 * WINDOW);
  readonly #nearness = new Float64Array(SAMPLE * 2 * WINDOW);

  constructor(input: SeedInput) {
    this.#input = input;
    this.#sums = new Float64Array(input.counts.length);
    this.#scores = new Float64Array(input.counts.length);
    this.seen = new Int32Array(this.#stems.length + 1);
  }

  /** Moves to a stem, and shares its links by position alone. */
  gather(stem: number): void {
    const { occurrences, text, sides, counts } = this.#input;
    const { words, segments } = text[SIDES[1 - sides[stem]]];
    const [stems, nearness, sums, seen] = [this.#stems, this.#nearness, this.#sums, this.seen];
    this.#count = counts[stem];
    const from = occurrences.starts[stem];
    this.#sampled = occurrences.starts[stem + 1] - from;
    let cell = 0;
    let seenCount = 0;
    for (let occurrence = 0; occurrence < this.#sampled; occurrence++) {
      const pair = occurrences.pairs[from + occurrence];
      const first = segments[pair];
      const length = segments[pair + 1] - first;
      const centre = occurrences.places[from + occurrence] * length;
      const start = Math.max(Math.min((centre | 0) - WINDOW, length - 2 * WINDOW), 0);
      const end = Math.min(start + 2 * WINDOW, length);
      const step = 1 / length;
      const share = 2 / (end - start);
      for (let position = start; position < end; position++, cell++) {
        const partner = words[first + position];
        const near = 1.1 - Math.abs(position + 0.5 - centre) * step;
        stems[cell] = partner;
        nearness[cell] = near * near * near;
        seen[seenCount] = partner;
        seenCount += Number(sums[partner] === 0);
        sums[partner] += near * near * near * share;
      }
      this.#starts[occurrence + 1] = cell;
    }
    this.seenCount = seenCount;
  }

  /** A partner's links in the whole text. Its share is emptied for the next round. */
  take(partner: number): number {
    const links = (this.#sums[partner] * this.#count) / this.#sampled;
    this.#sums[partner] = 0;
    return links;
  }

  /** Shares the links again, by position and by the Dice coefficient of the last shares. */
  refine(): void {
    const [stems, nearness, sums, scores] = [this.#stems, this.#nearness, this.#sums, this.#scores];
    const { counts } = this.#input;
    for (let index = 0; index < this.seenCount; index++) {
      const partner = this.seen[index];
      scores[partner] = this.take(partner) / (counts[partner] + this.#count + SMOOTHING);
    }
    for (let occurrence = 0; occurrence < this.#sampled; occurrence++) {
      const first = this.#starts[occurrence];
      const end = this.#starts[occurrence + 1];
      let total = 0;
      for (let cell = first; cell < end; cell++) total += scores[stems[cell]] * nearness[cell];
      const scale = 1 / total;
      for (let cell = first; cell < end; cell++) {
        sums[stems[cell]] += scores[stems[cell]] * nearness[cell] * scale;
      }
    }
  }
}

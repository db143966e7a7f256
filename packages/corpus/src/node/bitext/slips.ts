// Long sentences have long translations (Gale & Church 1993), so sides that are out of step show
// in their lengths: these correlate at some other offset, and not where they stand.
import type { Range } from "@treegraft/core";

const WINDOW = 30;
const MAX_OFFSET = 40;
const IN_STEP = 0.5;
/** By chance, 30 lengths reach this about once in a million tries. */
const CLEAR = 0.8;

export interface Slip extends Range {
  /** How many segments later the target side has the translation, at `first`. */
  offset: number;
}

/** [segment] a side's lengths in characters, on a scale where equal differences matter equally. */
export function scaled(lengths: ArrayLike<number>): Float32Array {
  return new Float32Array(lengths).map(Math.sqrt);
}

function correlation(
  source: Float32Array,
  target: Float32Array,
  { first, end }: Range,
  offset: number,
): number {
  let [count, sumX, sumY, sumXX, sumYY, sumXY] = [0, 0, 0, 0, 0, 0];
  for (let at = Math.max(first, -offset); at < Math.min(end, target.length - offset); at++) {
    const x = source[at];
    const y = target[at + offset];
    if (x === 0 || y === 0) continue;
    count++;
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumYY += y * y;
    sumXY += x * y;
  }
  const spread = (count * sumXX - sumX ** 2) * (count * sumYY - sumY ** 2);
  return count < WINDOW * 0.7 || spread < 1
    ? Number.NaN
    : (count * sumXY - sumX * sumY) / Math.sqrt(spread);
}

/** How well all the lengths agree where they stand; NaN if there are too few. */
export function agreement(source: Float32Array, target: Float32Array): number {
  return correlation(source, target, { first: 0, end: source.length }, 0);
}

/** The stretches in which the sides are out of step. Lengths are `scaled`. */
export function findSlips(source: Float32Array, target: Float32Array): Slip[] {
  const slips: Slip[] = [];
  let open: Slip | undefined;
  let offset = 0;
  for (let start = 0; start < source.length; start += WINDOW) {
    const end = Math.min(start + WINDOW, source.length);
    const window = { first: Math.max(0, end - WINDOW), end };
    const at = (each: number): number => correlation(source, target, window, each);
    const here = at(0);
    if (here >= IN_STEP && (!open || here > CLEAR)) {
      if (open) open.end = turningPoint(source, target, window.first, offset, 0);
      open = undefined;
    } else if (here < IN_STEP && !(open && at(offset) > CLEAR)) {
      const found = offsets().find((each) => at(each) > CLEAR + (open ? 0 : 0.05));
      if (found === undefined) continue;
      offset = found;
      if (open) continue;
      open = {
        first: turningPoint(source, target, window.first, 0, offset),
        end: source.length,
        offset,
      };
      slips.push(open);
    }
  }
  return slips.filter(({ first, end }) => end > first);
}

/** Nearest first. */
function offsets(): number[] {
  return Array.from(
    { length: 2 * MAX_OFFSET },
    (_, index) => ((index >> 1) + 1) * (index & 1 ? -1 : 1),
  );
}

/** The segment near `around` up to which the offset `before` fits best, and `after` from there. */
function turningPoint(
  source: Float32Array,
  target: Float32Array,
  around: number,
  before: number,
  after: number,
): number {
  const [first, end] = [Math.max(0, around - 3 * WINDOW), Math.min(source.length, around + WINDOW)];
  const total = (lengths: Float32Array): number =>
    lengths.subarray(first, end).reduce((sum, length) => sum + length, 1);
  const ratio = total(target) / total(source);
  const misfit = (at: number, offset: number): number =>
    Math.abs(source[at] * ratio - (target[at + offset] ?? 0));
  let best = { at: first, gain: 0 };
  for (let at = first, gain = 0; at < end; at++) {
    gain += misfit(at, after) - misfit(at, before);
    if (gain > best.gain) best = { at: at + 1, gain };
  }
  return best.at;
}

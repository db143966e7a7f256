import { availableParallelism } from "node:os";
import { type RunContext, TreegraftError } from "@treegraft/core";
import { type Pool, withPool } from "@treegraft/core/node";
import { BITEXT_WORKER } from "../../bitext-worker-url.ts";
import type { Profile } from "./profile.ts";
import type { Languages, PairSink, Place } from "./reader.ts";
import { addSkipped, type BitextPart, partName } from "./report.ts";
import { SideFeed } from "./side-feed.ts";
import type { SideTasks } from "./side-tasks.ts";

const MAX_PAIRS = 20_000_000;
const MAX_WORDS = 300_000_000;

/** Lends `work` a collector, whose source side has a thread of its own if there may be two. */
export function withCollector<Result>(
  { from, to = "" }: Languages,
  tokenized: boolean,
  { threads = availableParallelism(), signal }: RunContext,
  work: (collector: Collector) => Promise<Result>,
): Promise<Result> {
  return withPool(BITEXT_WORKER, { threads: 1, signal }, (thread: Pool<SideTasks>) => {
    const source = new SideFeed(from, tokenized, threads > 1 ? thread : undefined);
    return work(new Collector([source, new SideFeed(to, tokenized)]));
  });
}

/** Gathers the pairs of all parts. */
export class Collector implements PairSink {
  readonly parts: BitextPart[] = [];
  /** The source side, then the target side. */
  readonly sides: SideFeed[];
  /** [pair] where it stands in its part. */
  readonly places: Place[] = [];

  constructor(sides: SideFeed[]) {
    this.sides = sides;
  }

  get part(): BitextPart {
    return this.parts[this.parts.length - 1];
  }

  startPart(files: string[], format: string): void {
    const first = this.places.length;
    this.parts.push({ files, format, first, end: first, skipped: [] });
  }

  add(source: string, target: string, place: Place): void {
    this.sides[0].add(source);
    this.sides[1].add(target);
    this.addPlace(place);
  }

  /** For a reader that adds to each side on its own. */
  addPlace(place: Place): void {
    this.part.end = this.places.push(place);
  }

  skip(reason: string, place: Place): void {
    addSkipped(this.part, reason, place);
  }

  /** Passes on what a reader reads, no faster than the sides take it in. */
  async *paced<Piece>(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
    for await (const piece of pieces) {
      yield piece;
      await this.keepUp();
    }
  }

  async keepUp(): Promise<void> {
    await Promise.all(this.sides.map((side) => side.sendIfFull()));
    this.#checkSize();
  }

  /** Ends the gathering. */
  async profiles(): Promise<Profile[]> {
    const profiles = await Promise.all(this.sides.map((side) => side.profile()));
    this.#checkSize();
    return profiles;
  }

  #checkSize(): void {
    if (
      this.sides.every((side) => side.lengths.length <= MAX_PAIRS && side.chunkCount <= MAX_WORDS)
    )
      return;
    throw new TreegraftError(
      `A bitext may have ${MAX_PAIRS} pairs, and ${MAX_WORDS} words on a side.`,
      { file: partName(this.part), remedy: "Give a part of it." },
    );
  }
}

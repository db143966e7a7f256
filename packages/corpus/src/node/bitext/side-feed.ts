import { inThisThread, type Pool } from "@treegraft/core/node";
import type { BitextSide } from "../../flat/text.ts";
import { isBlank } from "../../tokenizer/chunk-table.ts";
import type { Profile } from "./profile.ts";
import { repairerFor } from "./repair.ts";
import { type SideTasks, type Splitting, sideTasks } from "./side-tasks.ts";

/** In characters. A side that never fills a batch is done sooner without its thread. */
const BATCH = 4_000_000;

/** Hands the segments of one side to its tasks, in batches. */
export class SideFeed {
  /** [segment] in characters, or 0 if it is blank. A blank one may be taken out. */
  readonly lengths: number[] = [];
  /** Of the batches that are done. */
  chunkCount = 0;
  readonly #tokenized: boolean;
  readonly #repair: (segment: string) => string;
  readonly #thread: Pool<SideTasks> | undefined;
  #pool: Pool<SideTasks> = inThisThread(sideTasks());
  #batch: string[] = [];
  #batchLength = 0;
  #sent: Promise<number> = Promise.resolve(0);

  /** With `tokenized`, chunks are just what other aligners take for words. */
  constructor(language: string, tokenized: boolean, thread?: Pool<SideTasks>) {
    this.#tokenized = tokenized;
    this.#repair = tokenized ? String : repairerFor(language);
    this.#thread = thread;
  }

  add(raw: string): void {
    const segment = this.#repair(raw);
    const length = isBlank(segment, this.#tokenized) ? 0 : segment.length;
    this.lengths.push(length);
    this.#batchLength += length;
    if (length > 0) this.#batch.push(segment);
  }

  /** Sends a batch if it is full. It waits for the one before, so that text does not pile up. */
  async sendIfFull(): Promise<void> {
    if (this.#batchLength < BATCH) return;
    this.#pool = this.#thread ?? this.#pool;
    await this.#send();
  }

  async profile(): Promise<Profile> {
    await this.#send();
    this.chunkCount = await this.#sent;
    return this.#pool.run("profile", new Int32Array(this.lengths));
  }

  split(splitting: Splitting): Promise<BitextSide> {
    return this.#pool.run("split", { ...splitting, tokenized: this.#tokenized });
  }

  async #send(): Promise<void> {
    this.chunkCount = await this.#sent;
    this.#sent = this.#pool.run("add", { segments: this.#batch, tokenized: this.#tokenized });
    // If reading fails meanwhile, no one waits for this batch.
    this.#sent.catch(() => {});
    this.#batch = [];
    this.#batchLength = 0;
  }
}

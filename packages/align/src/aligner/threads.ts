import { type Range, type RunContext, shardRanges } from "@treegraft/core";
import { inThisThread, type Pool, withPool } from "@treegraft/core/node";
import type { Bitext } from "@treegraft/corpus";
import { type AlignTasks, tasks } from "./tasks.ts";

export type Workers = Pool<AlignTasks>;

/** Below this many words, the work takes less time than starting threads. */
const WORDS_FOR_THREADS = 100_000;
const SHARDS_PER_THREAD = 12;
const LARGEST_SHARD = 500_000;

export function withWorkers<Result>(
  worker: URL,
  { source, target }: Bitext,
  context: RunContext,
  work: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  const isSmall = source.words.length + target.words.length < WORDS_FOR_THREADS;
  return isSmall ? work(inThisThread(tasks)) : withPool(worker, context, work);
}

/** Runs `work` on runs of the items that `starts` bounds. No result may depend on the cuts. */
export function inShards<Result>(
  workers: Workers,
  starts: Int32Array,
  work: (range: Range) => Promise<Result>,
): Promise<Result[]> {
  const forBalance = workers.threads > 1 ? SHARDS_PER_THREAD * workers.threads : 1;
  const forMemory = Math.ceil(starts[starts.length - 1] / LARGEST_SHARD);
  return Promise.all(shardRanges(starts, Math.max(forBalance, forMemory)).map(work));
}

import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import type { NumberArray } from "../arrays.ts";
import { type FaultDetails, TreegraftError, UsageError } from "../errors.ts";
import type { RunContext } from "../run-context.ts";

/** The functions that a worker offers. Their input and output are plain data. */
type Tasks = Record<string, (input: never) => unknown>;

type Request = {
  task: string;
  input: unknown;
};

/** An error loses its class between threads, so one meant for the user travels as data. */
type Reply = { output: unknown } | { problem: string; details: FaultDetails; isUsage: boolean };

export interface Pool<Offered extends Tasks> {
  readonly threads: number;
  /** Has the threads get ready while this one prepares their first task. */
  start(): Promise<unknown>;
  run<Name extends keyof Offered & string>(
    task: Name,
    input: Parameters<Offered[Name]>[0],
  ): Promise<Awaited<ReturnType<Offered[Name]>>>;
}

/** Makes the default export of a worker module. */
export function serveTasks(tasks: Tasks): (request: Request) => Promise<unknown> {
  return async ({ task, input }): Promise<Reply> => {
    try {
      return { output: await tasks[task](input as never) };
    } catch (error) {
      if (!(error instanceof TreegraftError)) throw error;
      return {
        problem: error.problem,
        details: error.details,
        isUsage: error instanceof UsageError,
      };
    }
  };
}

/** For work that takes less time than starting a thread. */
export function inThisThread<Offered extends Tasks>(tasks: Offered): Pool<Offered> {
  const run = async (task: string, input: never): Promise<unknown> => {
    // Other threads get their tasks first.
    await setImmediate();
    return tasks[task](input);
  };
  return { threads: 1, start: async () => {}, run } as Pool<Offered>;
}

/** Lends `work` a pool of threads that run the module `worker`, and ends them afterwards. */
export async function withPool<Offered extends Tasks, Result>(
  worker: URL,
  { threads = availableParallelism(), signal }: RunContext,
  work: (pool: Pool<Offered>) => Promise<Result>,
): Promise<Result> {
  // Threads start only on demand, so a job that turns out small never pays for them.
  let workers: Promise<Piscina> | undefined;
  const ended = new AbortController();
  const start = async (): Promise<Piscina> => {
    signal?.throwIfAborted();
    ended.signal.throwIfAborted();
    workers ??= startThreads(worker, threads);
    return workers;
  };
  const run = async (task: string, input: unknown): Promise<unknown> => {
    const reply: Reply = await (await start()).run({ task, input }).catch((error: unknown) => {
      throw explainWorkerError(error);
    });
    if ("output" in reply) return reply.output;
    throw new (reply.isUsage ? UsageError : TreegraftError)(reply.problem, reply.details);
  };
  const { promise: aborted, reject } = Promise.withResolvers<never>();
  signal?.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
  try {
    return await Promise.race([work({ threads, start, run } as Pool<Offered>), aborted]);
  } finally {
    ended.abort();
    await (await workers)?.destroy();
  }
}

async function startThreads(worker: URL, threads: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: worker.href,
    minThreads: threads,
    maxThreads: threads,
    // By default a thread takes up to 150 MB more, and is no faster.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
}

function explainWorkerError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const remedy = "Use fewer --threads or less data.";
  if ("code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY")
    return new TreegraftError("A worker thread ran out of memory.", { remedy });
  const hasDied = error.message.startsWith("worker exited");
  return hasDied ? new TreegraftError("A worker thread stopped.", { remedy }) : error;
}

/** A copy of plain data whose typed arrays workers can use without copying them again. */
export function inSharedMemory<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (ArrayBuffer.isView(data)) {
    if (data.buffer instanceof SharedArrayBuffer) return data;
    // Buffer's constructor is deprecated, and prints a warning.
    const Type = (Buffer.isBuffer(data) ? Uint8Array : data.constructor) as new (
      buffer: SharedArrayBuffer,
    ) => Data & NumberArray;
    const copy = new Type(new SharedArrayBuffer(data.byteLength));
    copy.set(data as Data & NumberArray);
    return copy;
  }
  if (Array.isArray(data))
    return (typeof data[0] === "object" ? data.map(inSharedMemory) : data) as Data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, inSharedMemory(value)]),
  ) as Data;
}

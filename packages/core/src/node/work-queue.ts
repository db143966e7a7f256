/** Items that threads share out as they go, so that none waits for a slower one. */
export interface WorkQueue {
  count: number;
  /** [1] how many have been taken, in shared memory. */
  taken: Int32Array;
}

const BATCH = 32;

/** Starts `work` once for each thread, on one queue of the items from 0 up to `count`. */
export async function shareOut(
  { threads }: { threads: number },
  count: number,
  work: (queue: WorkQueue) => Promise<void>,
): Promise<void> {
  const queue = { count, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const takers = Math.min(threads, Math.ceil(count / BATCH));
  await Promise.all(Array.from({ length: takers }, () => work(queue)));
}

/** The items that fall to this thread. No result may depend on which they are. */
export function* takeFrom({ count, taken }: WorkQueue): Generator<number> {
  for (;;) {
    const first = Atomics.add(taken, 0, BATCH);
    if (first >= count) return;
    for (let item = first; item < Math.min(first + BATCH, count); item++) yield item;
  }
}

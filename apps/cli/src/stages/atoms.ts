import { indices, shardRanges } from "@treegraft/core";
import { inSharedMemory } from "@treegraft/core/node";
import { WORD_ATOMS, type WordKnowledge } from "@treegraft/models";
import type { Job } from "./job.ts";

/** `wordAtoms` on all threads. */
export async function atomsOf(
  forms: readonly string[],
  tables: WordKnowledge,
  { workers }: Job,
): Promise<Int32Array> {
  const knowledge = inSharedMemory(tables);
  const atoms = inSharedMemory(new Int32Array(forms.length * WORD_ATOMS.length));
  await Promise.all(
    shardRanges(indices(forms.length + 1), workers.threads).map(async ({ first, end }) => {
      const part = await workers.run("wordAtoms", { forms: forms.slice(first, end), knowledge });
      atoms.set(part, first * WORD_ATOMS.length);
    }),
  );
  return atoms;
}

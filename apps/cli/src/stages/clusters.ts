import { runStage } from "@treegraft/core";
import { inSharedMemory } from "@treegraft/core/node";
import type { Text } from "@treegraft/corpus";
import { buildWordTable, type WordKnowledge } from "@treegraft/models";
import type { Job } from "./job.ts";

/** Rows of a word's key and its class in each clustering, from coarse to fine. */
export type ClusterRows = string[][];

export const CLUSTER_TABLES = ["cluster1", "cluster2", "cluster3"] as const;

export function learnClusters(
  { forms, words, starts }: Text,
  sizes: readonly number[],
  language: string,
  job: Job,
): Promise<ClusterRows> {
  const text = inSharedMemory({ forms, words, starts });
  return job.cache.get("clusters", { inputs: { text, sizes, language } }, () =>
    runStage(job, "Clustering words", async () => {
      // The finest takes longest, so it starts first.
      const tasks = sizes
        .toReversed()
        .map((classes) =>
          job.workers.run("clusterWords", { text, options: { classes, language } }),
        );
      const clusterings = await Promise.all(tasks.reverse());
      return clusterings[0].keys.map((key, word) => [
        key,
        ...clusterings.map(({ classes }) => String(classes[word])),
      ]);
    }),
  );
}

/** The default features read two sizes, so a single clustering serves as both. */
export function clusterTables(rows: ClusterRows): WordKnowledge["tables"] {
  const columns = rows.length === 0 ? 0 : rows[0].length - 1;
  return Object.fromEntries(
    CLUSTER_TABLES.slice(0, columns === 1 ? 2 : columns).map((name, index) => [
      name,
      buildWordTable(rows.map((row) => [row[0], row[Math.min(index + 1, columns)]])),
    ]),
  );
}

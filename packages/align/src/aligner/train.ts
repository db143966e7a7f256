import { inSharedMemory, shareOut } from "@treegraft/core/node";
import type { Bitext } from "@treegraft/corpus";
import { sharedArray } from "../arrays.ts";
import { estimateJumps, firstJumps, jumpsLength } from "./jumps.ts";
import type { AlignmentModel } from "./model.ts";
import { knownPairs, listedPairs, type WordPairs } from "./priors.ts";
import { learnRoles } from "./roles.ts";
import { type Estimate, prepareScoring } from "./scoring.ts";
import { sampleOccurrences } from "./seed.ts";
import { spellingsOf } from "./spelling.ts";
import { type Languages, learnStems, type StemmedBitext, sidesOf } from "./stems.ts";
import { concatTables, countLinked, leastLinks, recount } from "./table.ts";
import { inShards, type Workers } from "./threads.ts";

const PASSES = 3;
/** After each pass, a pair stays in the table with this share of the links that got it in. */
const STAYING_SHARE = 0.2;

/** Seeds the table and refines it by expectation-maximisation. `report` takes the share done. */
export async function trainModel(
  bitext: Bitext,
  languages: Languages,
  priors: WordPairs,
  workers: Workers,
  report: (done: number) => void,
): Promise<{ model: AlignmentModel; text: StemmedBitext }> {
  await workers.start();
  const { stems, ...ranked } = learnStems(bitext, languages);
  const seed = inSharedMemory({
    ...ranked,
    sides: sidesOf(stems.names),
    occurrences: sampleOccurrences(ranked.text, ranked.counts),
    spellings: spellingsOf(stems.names),
    known: knownPairs(stems, 0, listedPairs(priors, languages, stems)),
  });
  const { text, counts, sides } = seed;
  const table = concatTables(
    await inShards(workers, seed.occurrences.starts, (rows) =>
      workers.run("seedRows", { ...seed, rows }),
    ),
  );
  let estimate: Estimate = { table, jumps: firstJumps(), sides, counts, linked: counts };
  for (let pass = 1; pass <= PASSES; pass++) {
    report(pass / (PASSES + 1));
    estimate = await reestimate(estimate, text, workers);
  }
  const model: AlignmentModel = {
    version: 1,
    ...languages,
    stems: stems.names,
    counts,
    roles: learnRoles(text, stems.names, counts, countLinked(estimate.table)),
    table: estimate.table,
    jumps: estimate.jumps,
  };
  return { model, text };
}

async function reestimate(
  estimate: Estimate,
  text: StemmedBitext,
  workers: Workers,
): Promise<Estimate> {
  const { sides, counts } = estimate;
  const scoring = inSharedMemory(prepareScoring(estimate, text));
  // No pair has more links than the commonest stem has uses, so the sums cannot overflow.
  const unit = Math.min(2 ** 16, 2 ** 31 / (counts[0] ?? 1));
  const tally = {
    unit,
    links: sharedArray(Uint32Array, scoring.partners.length),
    jumps: sharedArray(Int32Array, jumpsLength(counts.length)),
  };
  await shareOut(workers, text.source.segments.length - 1, (pairs) =>
    workers.run("countLinks", { scoring, pairs, tally }),
  );
  const table = recount(
    estimate.table,
    (entry) => tally.links[entry] / unit,
    (stem) => STAYING_SHARE * leastLinks(counts[stem]),
  );
  const jumps = estimateJumps(tally.jumps, sides);
  return { table, jumps, sides, counts, linked: countLinked(table) };
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readClicks } from "./clicks.ts";
import { readQueries } from "./lists.ts";
import { formatRun, readQrels, readRun } from "./trec.ts";

const folder = mkdtempSync(join(tmpdir(), "treegraft-"));
afterAll(() => rmSync(folder, { recursive: true }));
function file(content: string) {
  writeFileSync(join(folder, "input"), content);
  return join(folder, "input");
}

test.each([
  [
    "AOL",
    "1\tRed Wine\t2006-03-01 07:17:12\t1\thttp://www.a.org/\n2\tred  wine\t2006-03-02 07:17:12\t3\thttp://a.org\n",
  ],
  [
    "Sogou 2008",
    "00:00:01\t77\t[red+wine]\t1 1\ta.org\r\n00:00:09\t78\t[ｒｅｄ+wine]\t2 1\twww.a.org/\r\n",
  ],
  ["Sogou 2011", "20111230000005\tab\tred wine\t1\t1\thttp://a.org\n".repeat(2)],
  [
    "Sogou with a header",
    `time\tuser\tquery\trank\torder\tURL\n${"00:00:01\t7\t[red+wine]\t1 1\ta.org\n".repeat(2)}`,
  ],
  ["joined exports", "Click URL;AnonID;Query\na.org;1;red wine\n".repeat(2)],
])("%s: clicks are summed by query and address", async (_, content) => {
  expect(await readClicks([file(content)], "en")).toEqual(
    new Map([["red wine", { frequency: 2, clicks: new Map([["a.org", 2]]) }]]),
  );
});

test("a run is read as it was written", async () => {
  const id = fc.stringMatching(/^[a-zé\d/:.+-]{1,6}$/);
  const results = fc
    .uniqueArray(id, { minLength: 1 })
    .map((ids) => ids.map((name, rank) => ({ id: name, score: 2 - Math.floor(rank / 2) * 0.75 })));
  const runs = fc.uniqueArray(fc.tuple(id, results), {
    minLength: 1,
    selector: ([query]) => query,
  });
  const property = fc.asyncProperty(runs, async (run) => {
    expect(await readRun(file([...formatRun(run)].join("")))).toEqual(new Map(run));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("qrels may be BEIR's, and two grades for one document are refused", async () => {
  expect(await readQrels(file("query-id\tcorpus-id\tscore\nq\td\t2\n"))).toEqual(
    await readQrels(file("q 0 d 2")),
  );
  await expect(readQrels(file("q 0 d 2\nq 0 d 1\n"))).rejects.toThrow(/input:2:/);
});

test("a header says which column has the ids", async () => {
  expect(await readQueries(file("query,id\nwine,7\n"))).toEqual(new Map([["7", "wine"]]));
});

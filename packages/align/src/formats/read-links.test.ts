import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { bitextOf } from "../../test/bitext.ts";
import { scoreLinks } from "../score.ts";
import { formatLinks } from "./pharaoh.ts";
import { type ReadLinksOptions, readLinks } from "./read-links.ts";

const folder = mkdtempSync(join(tmpdir(), "links-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text: string, options?: ReadLinksOptions) {
  writeFileSync(join(folder, "links"), text);
  return readLinks(join(folder, "links"), options);
}
const rewrite = async (...call: Parameters<typeof read>) =>
  [...formatLinks(await read(...call))].join("");

const bitext = bitextOf(["blue house ||| la maison bleue", "yes ||| oui"]);
const GIZA = `# Sentence pair (1) source length 2 target length 3 alignment score : 1e-05
la maison bleue 
NULL ({ 1 }) blue ({ 3 }) house ({ 2 }) 
# Sentence pair (2) source length 1 target length 1 alignment score : 0.5
oui
NULL ({ }) yes ({ 1 })
`;

describe("readLinks", () => {
  it.each([
    ["0-based", "1-1 0-2\n0-0\n"],
    ["1-based", "2-2 1-3\n1-1\n"],
    ["a repeat, CRLF, a mark and blank lines", "\ufeff 0-2\t1-1  0p2 \r\n0-0\r\n\r\n\r\n"],
    ["a column after the text", "blue house\tla maison bleue\t0-2 1-1\nyes ||| oui ||| 0-0"],
    ["GIZA++", GIZA],
    ["GIZA++ with a score for a header", GIZA.replace(/^#.*/gm, "\n# 1.0")],
  ])("reads %s", async (_name, text) => {
    expect(await rewrite(text, { bitext })).toBe("0-2 1-1\n0-0\n");
  });

  it("takes a few links that fit either way as counted from 0", async () => {
    expect(await rewrite("1-1\n\n", { bitext })).toBe("1-1\n\n");
    expect(await rewrite("1-1\n\n", { bitext, base: 1 })).toBe("0-0\n\n");
  });

  it.each([
    ["0-0\n0:0\n", /links:2: "0:0" is not a link/],
    ["0-0\n0-1\n", /links:2: A link lies outside its pair, which has 1 source and 1 target/],
    ["0-0\n", /links for 1 pairs, not 2/],
    ["0-0\n\n0-0\n", /links for 3 pairs, not 2/],
    ["0-70000\n\n", /links:1: A position is above the limit/],
    [GIZA.replace("(2)", "(3)"), /links:4: Pair 3 stands where pair 2 should/],
    [GIZA.replace("oui", "mais oui"), /links:6: These links are of 1 and 2 words/],
    [GIZA.replace("({ 3 })", "({ 4 })"), /links:3: "4" is not one of the 3 positions/],
    [GIZA.slice(0, -4), /links:6: "" is not one of/],
    [GIZA.slice(0, GIZA.indexOf("oui")), /links:4: The file ends within this pair/],
  ])("refuses fault %#, naming its line", async (text, message) => {
    await expect(read(text, { bitext })).rejects.toThrow(message);
  });

  it("reads damaged GIZA++ files or refuses them with a message", async () => {
    const damage = fc.tuple(fc.nat(GIZA.length), fc.nat(9), fc.constantFrom("", "\n", "({", "9"));
    const property = fc.asyncProperty(damage, async ([at, cut, put]) => {
      await read(GIZA.slice(0, at) + put + GIZA.slice(at + cut), { bitext }).catch((error) =>
        expect(error.name).toBe("TreegraftError"),
      );
    });
    await fc.assert(property, { seed: 1 });
  });
});

const link = fc.tuple(fc.nat(4), fc.constantFrom("-", "p"), fc.nat(4));
const line = fc.uniqueArray(link, { selector: ([i, , j]) => `${i} ${j}` });
const file = fc.array(line, { minLength: 3, maxLength: 3 });
const textOf = (lines: unknown[][][]) =>
  lines.map((links) => `${links.map((parts) => parts.join("")).join(" ")}\n`).join("");

it("reads back what it writes, from either base", async () => {
  const property = fc.asyncProperty(file, fc.constantFrom(0, 1), async (lines, base) => {
    const links = await read(textOf(lines), { base: 0 });
    expect(await read([...formatLinks(links, { base })].join(""), { base })).toEqual(links);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it("scores links as the definition of AER does on sets", async () => {
  const keys = (lines: unknown[][][], kinds: string) =>
    lines.flatMap((links, pair) =>
      links.filter(([, kind]) => kinds.includes(kind)).map(([i, , j]) => `${pair} ${i} ${j}`),
    );
  const property = fc.asyncProperty(file, file, async (gold, system) => {
    const [sure, possible, found] = [keys(gold, "-"), keys(gold, "-p"), keys(system, "-p")];
    fc.pre(found.length > 0);
    const hits = (set: string[]) => found.filter((key) => set.includes(key)).length;
    const { aer, precision } = scoreLinks(
      await read(textOf(gold), { base: 0 }),
      await read(textOf(system), { base: 0 }),
    );
    expect(aer / 100).toBeCloseTo(1 - (hits(sure) + hits(possible)) / (found.length + sure.length));
    expect(precision / 100).toBeCloseTo(hits(possible) / found.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { beforeAll, describe, expect, test } from "vitest";
import { transfer } from "../dist/index.js";
import { CLI, fixture, scratchFolder, succeed, treegraft } from "./helpers.ts";

const file = scratchFolder();
const [SOURCE, MODEL] = [file("en.graft"), file("sv.graft")];
const call = (output: string, bitext = fixture("en-sv")) => [
  ...["transfer", "--to", "sv", "--bitext", bitext, "--source-model", SOURCE, "-o", output],
];

beforeAll(() => {
  succeed(["train", fixture("en.conllu"), "-o", SOURCE]);
  succeed(call(MODEL));
});

/**
 * Sends `transfer` a signal once it has linked the words. It cannot finish first, as it then waits
 * for clusters from a standard input that never ends.
 */
async function interrupt(args: string[], signal: NodeJS.Signals) {
  const child = spawn(process.execPath, [CLI, ...args, "--clusters", "-"]);
  createInterface(child.stderr).on("line", (line) => {
    if (line.startsWith("Projecting tags")) child.kill(signal);
  });
  expect((await once(child, "close"))[1]).toBe(signal);
}

const inShell = (script: string) =>
  spawnSync("bash", ["-c", script, process.execPath, CLI], { encoding: "utf8" });

describe("bad input gets one message, and the earlier output stays", () => {
  const output = file("kept.graft", "earlier");
  const cutModel = () => file("cut.graft", readFileSync(MODEL).subarray(0, 5000));
  test.each([
    ["a missing file", () => call(output, file("missing.tmx")), 1, /missing\.tmx/],
    [
      "sides of unequal length",
      () => [file("a.en", "A.\nB.\nC.\n"), file("a.sv", "A.\nB.\n")] && call(output, file("a")),
      1,
      /a\.(?:en|sv)/,
    ],
    [
      "a malformed line",
      () => ["train", file("bad.conllu", `1\tA${"\t_".repeat(8)}\n2\tB\t_\n`), "-o", output],
      1,
      /bad\.conllu:2/,
    ],
    [
      "a cut-off model",
      () => ["annotate", "-m", cutModel(), "-o", output],
      1,
      /cut\.graft.*cut off/,
    ],
    ["text as a model", () => ["annotate", "-m", fixture("README.md")], 1, /not a Treegraft model/],
    ["an unknown choice", () => [...call(output), "--tagger", "svm"], 2, /crf.*hmm/],
    ["an unknown feature", () => [...call(output), "--tagger-features", "w0.colour"], 2, /colour/],
    ["an output that is an input", () => call(SOURCE), 2, /also an input/],
    ["an output in no folder", () => call(file("nowhere/sv.graft")), 1, /nowhere/],
  ])("%s", (_name, args, status, message) => {
    const result = treegraft(args(), { input: "Hej." });
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/^\s+at |Aligning/m);
    expect(readFileSync(output, "utf8")).toBe("earlier");
  });
});

test.each(["SIGINT", "SIGKILL"] as const)("after %s, transfer resumes", async (signal) => {
  const output = file(`${signal}.graft`, "earlier");
  await interrupt(call(output), signal);
  expect(readFileSync(output, "utf8")).toBe("earlier");
  expect(treegraft(call(output)).stderr).toContain("Reusing the finished stage: links");
  expect(readFileSync(output).equals(readFileSync(MODEL))).toBe(true);
  expect(existsSync(`${output}.stages`)).toBe(false);
});

test("stages are not reused once an input has changed", async () => {
  const [output, bitext] = [file("stale.graft"), file("bitext")];
  cpSync(fixture("en-sv"), bitext, { recursive: true });
  await interrupt(call(output, bitext), "SIGKILL");
  appendFileSync(`${bitext}/demo.en`, "The dog sleeps.\n");
  appendFileSync(`${bitext}/demo.sv`, "Hunden sover.\n");
  expect(treegraft(call(output, bitext))).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining("Reusing"),
  });
});

test.skipIf(!existsSync("/dev/full"))(
  "when the disk is full, the earlier output stays and nothing is left beside it",
  () => {
    const output = file("full.conllu", "earlier");
    const text = fixture("en-sv/demo.sv");
    const annotate = `"$0" "$1" annotate -m ${MODEL} ${text}`;
    expect(inShell(`${annotate} -o /dev/full`).stderr).toContain("disk is full");
    expect(inShell(`ulimit -f 8; ${annotate} -o ${output}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("disk is full"),
    });
    expect(readFileSync(output, "utf8")).toBe("earlier");
    expect(readdirSync(file("")).filter((name) => name.includes("full"))).toEqual(["full.conllu"]);
  },
);

test("a closed pipe ends annotate quietly", () => {
  const text = file("long.txt", "Vi sover.\n\n".repeat(5000));
  const result = inShell(`set -o pipefail; "$0" "$1" annotate -m ${MODEL} ${text} | head -1`);
  expect(result).toMatchObject({ status: 0, stdout: "# sent_id = 1\n", stderr: "" });
});

test("the library reports progress, and stops when its signal is aborted", async () => {
  const controller = new AbortController();
  const options = {
    to: "sv",
    bitext: fixture("en-sv"),
    sourceModel: SOURCE,
    output: file("no.graft"),
  };
  const onProgress = (event) => event.stage === "Projecting tags" && controller.abort();
  await expect(transfer(options, { signal: controller.signal, onProgress })).rejects.toThrow(
    /aborted/,
  );
  expect(existsSync(options.output)).toBe(false);
});

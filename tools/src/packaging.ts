// Lints every package, then installs Treegraft both ways into empty folders and runs its main job.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./data.ts";

const scratch = mkdtempSync(join(tmpdir(), "treegraft-packaging-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A user's shell has none of the settings that pnpm gives to its scripts. */
const SET_BY_PNPM =
  /^(?:npm_(?:package|lifecycle|config_(?:user_agent|verify|node_gyp|catalog|npm_global|_jsr))|pnpm_|NODE_PATH$)/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !SET_BY_PNPM.test(name)),
);

function run(cwd: string, program: string, ...words: string[]): string {
  return execFileSync(program, words, { cwd, env, encoding: "utf8" });
}

function packAll(): string[] {
  const folder = join(scratch, "packed");
  const members = ["--filter=./packages/*", "--filter=./apps/*"];
  run(ROOT, "npx", "-y", "pnpm@10", ...members, "pack", "--pack-destination", folder);
  return readdirSync(folder).map((name) => join(folder, name));
}

function install(name: string, specs: string[]): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", ...specs);
  return folder;
}

/** Touches all that is found by path at run time: workers, the English model, the page. */
async function useInstalled(folder: string): Promise<void> {
  const bin = join(folder, "node_modules/.bin/treegraft");
  const treegraft = (command: string, ...files: string[]): string =>
    run(folder, bin, ...command.split(" "), ...files.map((file) => join(ROOT, "fixtures", file)));
  treegraft("lexicon import --lang sv -o sv.sqlite", "sv-words.tsv");
  treegraft("transfer --to sv --lexicon sv.sqlite --report sv.html -o sv.graft --bitext", "en-sv");
  const { upos, uas } = JSON.parse(treegraft("eval -m sv.graft --json", "sv-test.conllu"));
  assert(upos > 90 && uas > 75, `The model scores only ${upos} UPOS and ${uas} UAS.`);

  const program = `import { openModel } from "treegraft";
    console.log((await openModel("sv.graft")).annotate("Katten sover.")[0].words[1].upos);`;
  assert.equal(run(folder, "node", "--input-type=module", "-e", program), "VERB\n");

  const server = spawn(bin, ["view", "-m", "sv.graft"], { cwd: folder, env });
  try {
    const [url] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    assert((await fetch(`${String(url).trim()}playground.js`)).ok, "view does not serve the page.");
  } finally {
    server.kill();
  }
}

/** The lexicon is meant for use alone: its README's example must compile and run with just `core`. */
function useLexiconAlone(tarballs: string[]): void {
  const own = tarballs.filter((file) => /treegraft-(?:core|lexicon)-\d/.test(file));
  const folder = install("lexicon", [...own, "@types/node@26"]);
  assert.deepEqual(readdirSync(join(folder, "node_modules/@treegraft")), ["core", "lexicon"]);
  const readme = readFileSync(join(folder, "node_modules/@treegraft/lexicon/README.md"), "utf8");
  writeFileSync(join(folder, "example.ts"), /```ts\n(.*?)```/s.exec(readme)?.[1] ?? "");
  const flags = "--strict --module nodenext --target esnext --types node".split(" ");
  run(folder, join(ROOT, "node_modules/.bin/tsc"), ...flags, "example.ts");
  assert.match(run(folder, "node", "example.js"), /^\[ 'NOUN' \]\n.*\nfāma\n$/);
}

const tarballs = packAll();
for (const tarball of tarballs) {
  execFileSync(join(ROOT, "node_modules/.bin/publint"), ["--strict", tarball], {
    stdio: "inherit",
  });
}
useLexiconAlone(tarballs);
console.log("The lexicon works when installed alone.");
await useInstalled(install("from-tarballs", tarballs));
console.log(`Treegraft works when installed from its ${tarballs.length} tarballs.`);
await useInstalled(install("from-git", [`treegraft@git+${pathToFileURL(ROOT)}`]));
console.log("Treegraft works when installed from the last commit of this repository.");

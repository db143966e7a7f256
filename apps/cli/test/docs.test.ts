// Runs each page's examples in order, in a folder of its own, as a reader would type them.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, ROOT, scratchFolder, succeed } from "./helpers.ts";
import { provideInputs } from "./stand-ins.ts";

const inFolder = (folder: string) =>
  readdirSync(join(ROOT, folder)).map((name) => join(folder, name));
const PAGES = [
  ...[".", "docs", "tools"].flatMap(inFolder).filter((name) => name.endsWith(".md")),
  ...["packages", "apps"].flatMap(inFolder).map((folder) => join(folder, "README.md")),
].filter((page) => existsSync(join(ROOT, page)));

const scratch = scratchFolder();
mkdirSync(scratch("node_modules"));
symlinkSync(join(ROOT, "apps/cli"), scratch("node_modules/treegraft"));
symlinkSync(join(ROOT, "apps/cli/node_modules/@treegraft"), scratch("node_modules/@treegraft"));
chmodSync(scratch("treegraft", `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`), 0o755);
const env = { ...process.env, PATH: scratch("") + delimiter + process.env.PATH };

/** One would contact live services, the other never ends. Each has tests of its own. */
const NOT_RUN = /treegraft (?:fetch|view)\b|\bfetch[A-Z(]|\bdocument\./;

function examplesIn(text: string) {
  return [...text.matchAll(/^```(sh|js|ts)\n(.*?)^```/gms)].flatMap(([, kind, block]) => {
    if (kind !== "sh") return [{ kind, code: block }];
    const commands = block.replace(/\s*\\\n\s*/g, " ").split("\n");
    return commands
      .filter((line) => /(?:^|\| )treegraft /.test(line))
      .map((line) => ({ kind, code: line.replace(/\s+#.*/, "") }));
  });
}

function expectKnownFlags(line: string) {
  for (const call of line.split(/(?:^|\| )treegraft /).slice(1)) {
    const help = succeed([
      ...(call.match(/^[a-z]+(?: [a-z]+(?= |$))?/)?.[0].split(" ") ?? []),
      "--help",
    ]);
    for (const flag of call.match(/(?<= )--[a-z-]+/g) ?? []) expect(help).toContain(flag);
  }
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const cwd = scratch(page.replaceAll("/", "-"));
  mkdirSync(cwd);

  test("links only to files and headings that exist", () => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const file = join(ROOT, path ? join(dirname(page), path) : page);
      if (!existsSync(file) || !anchor) return !existsSync(file);
      const headings =
        readFileSync(file, "utf8")
          .toLowerCase()
          .match(/(?<=^#+ ).*/gm) ?? [];
      return !headings.some(
        (title) => title.replace(/[^\p{L}\d -]/gu, "").replaceAll(" ", "-") === anchor,
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  test.for(examplesIn(text))("$code", ({ kind, code }, { skip }) => {
    // In a program, only a string can be a file's name.
    const named = kind === "sh" ? code : (code.match(/(?:\w+: \[?)?"[^"\s]*"/g)?.join(" ") ?? "");
    const writesItsInputs = code.includes("writeFileSync(");
    if (NOT_RUN.test(code) || !(provideInputs(named, cwd) || writesItsInputs)) {
      if (kind === "sh") expectKnownFlags(code);
      skip("needs a service, a browser or a file that has no stand-in");
    }
    const [program, ...words] =
      kind === "sh"
        ? ["bash", "-o", "pipefail", "-c", code]
        : [process.execPath, scratch("example.mts", code)];
    const { status, stderr } = spawnSync(program, words, { cwd, env, input: "", encoding: "utf8" });
    expect(status, stderr).toBe(0);
  });
});

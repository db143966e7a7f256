import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as fc from "fast-check";
import { afterAll } from "vitest";
import { createSentence, createWord, parseConllu } from "../src/index.ts";
import { readSentences } from "../src/node/treebank.ts";

const ROOT = resolve(import.meta.dirname, "../../..");
export const DATA = resolve(ROOT, process.env.TREEGRAFT_DATA ?? "../shared/data");
export const hasData = existsSync(DATA);
export const fixture = (name: string) => join(ROOT, "fixtures", name);
export const SEEDED = { seed: 1, numRuns: 200 };

/** A sentence from `form/TAG/head/relation` items. A `_` or a missing part is unknown. */
export function tree(text: string, ...comments: string[]) {
  const words = text.split(" ").map((item) => {
    const [form, ...parts] = item.split("/");
    const [upos = null, head = null, deprel = null] = parts.map((part) =>
      part === "_" ? null : part,
    );
    return createWord(form, { upos, head: head === null ? null : Number(head), deprel });
  });
  return { ...createSentence(words), comments };
}

/** CoNLL-U from lines whose columns are split by spaces, and filled up with `_`. */
export function conllu(...lines: string[]) {
  const filled = (line: string) => [...line.split(" "), ..."_________"].slice(0, 10).join("\t");
  return `${lines.map((line) => (/^(#|$)/.test(line) ? line : filled(line))).join("\n")}\n\n`;
}

export const sentenceOf = (...lines: string[]) => parseConllu(conllu(...lines))[0];

/** Returns a function that saves its argument as a file and reads that. */
export function fileReader() {
  const folder = mkdtempSync(join(tmpdir(), "treegraft-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (content: string | Uint8Array) => {
    writeFileSync(join(folder, "input"), content);
    return readSentences([join(folder, "input")]);
  };
}

const form = fc.oneof(
  fc.constantFrom("_", "#", "__proto__", "10 000", "1-2", "a\u2028b", "O", "B-PER", "<w>", '"'),
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 4 }).filter((text) => !/\s/.test(text)),
);
const column = fc.option(form.filter((text) => text !== "_"));

/** [word] its head, in a forest of `length` words with some heads unknown. */
export function randomHeads(length: number) {
  const positions = Array.from({ length }, (_, word) => word + 1);
  const picks = fc.array(fc.option(fc.nat()), { minLength: length, maxLength: length });
  return fc
    .tuple(fc.shuffledSubarray(positions, { minLength: length }), picks)
    .map(([order, chosen]) =>
      positions.map((position) => {
        const rank = order.indexOf(position);
        return chosen[rank] === null ? null : [0, ...order][chosen[rank] % (rank + 1)];
      }),
    );
}

const word = fc.record(
  { form, lemma: column, upos: column, xpos: column, feats: column, deprel: column, misc: column },
  { noNullPrototype: true },
);

/** Any sentence that CoNLL-U can hold. */
export const randomSentence = fc
  .array(word, { minLength: 1, maxLength: 6 })
  .chain((words) =>
    fc.tuple(
      fc.constant(words),
      randomHeads(words.length),
      fc.array(form, { maxLength: 2 }),
      fc.subarray([1, 3, 5].filter((first) => first < words.length)),
      fc.subarray([0, ...words.map((_, index) => index + 1)]),
    ),
  )
  .map(([words, heads, comments, ranges, gaps]) => ({
    comments: comments.map((text) => `# note = ${text}`),
    words: words.map((columns, at) => ({ ...columns, head: heads[at], deps: null })),
    multiwordTokens: ranges.map((first) => ({
      first,
      last: first + 1,
      form: "ab",
      feats: null,
      misc: null,
    })),
    emptyNodes: gaps.map((after) => ({ after, line: `${after}.1\tx${"\t_".repeat(8)}` })),
  }));

/** The text with a few of its characters removed, or replaced by ones that mean something. */
export function damaged(text: string, pieces: readonly string[]) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom("", ...pieces));
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text),
    );
}

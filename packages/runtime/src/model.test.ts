import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatConllu, loadModel } from "./index.ts";

const stored = (name: string) => readFileSync(new URL(`../test/${name}`, import.meta.url));

// These files are never rebuilt: they stand for the models that users have.
describe.each(["format-1", "format-1-graph", "format-1-retagging"])(
  "the stored model %s",
  (name) => {
    test("still gives the same answers", () => {
      const model = loadModel(stored(`${name}.graft`));
      const expected = stored(`${name}.conllu`).toString();
      const text = expected.match(/(?<=^# text = ).*/gm)?.join(" ") ?? "";
      const sentences = model.annotate(text);
      expect(sentences.map(formatConllu).join("")).toBe(expected.replace(/^# sent_id.*\n/gm, ""));
    });
  },
);

test("a path is not taken for a damaged model", () => {
  expect(() => loadModel("sv.graft" as never)).toThrow("takes the bytes");
});

describe("annotate", () => {
  const bytes = stored("format-1.graft");
  const model = loadModel(new Uint8Array(bytes).buffer);

  test("gives each word its place in the text as it was typed", () => {
    const text = "  The cafe\u0301 \u{1F600} isn’t open.\r\n\r\nWe sleep.";
    const words = model.annotate(text).flatMap((sentence) => sentence.words);
    const slices = words.map(({ start, end }) => text.slice(start, end));
    expect(slices.slice(0, 3)).toEqual(["The", "cafe\u0301", "\u{1F600}"]);
    expect(slices.slice(-4)).toEqual([".", "We", "sleep", "."]);
  });

  test("takes ready words, of one sentence or of several", () => {
    const [one] = model.annotate(["We", "sleep", "."]);
    expect(one.words).toMatchObject([{ upos: "PRON" }, { head: 0, start: 3, end: 8 }, {}]);
    expect(model.annotate([["We", "sleep", "."], []])).toMatchObject([one, { words: [] }]);
    expect([model.annotate(""), model.annotate([])]).toEqual([[], []]);
  });
});

import { createSentence, createWord } from "@treegraft/corpus";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as drawing from "../drawing.ts";

const { drawAlignment, drawTrees, markup } = drawing;

test("exports", () => {
  expect(Object.keys(drawing).sort()).toEqual(["drawAlignment", "drawTrees", "markup"]);
});

test("markup escapes text once, however it is nested", () => {
  const inner = markup`<i title="${'"'}">${"<&"}</i>`;
  expect(String(markup`${[inner, 0, false, null, "\0"]}`)).toBe(
    '<i title="&#34;">&#60;&#38;</i>0\uFFFD',
  );
});

test("arcs that overlap never share a height, whatever the heads", () => {
  const heads = fc.array(fc.option(fc.nat(8)), { minLength: 8, maxLength: 8 });
  const property = fc.property(heads, (list) => {
    const words = list.map((head, at) => createWord("w", { head: head === at + 1 ? 0 : head }));
    const svg = String(drawTrees([createSentence(words)]));
    const arcs = [...svg.matchAll(/d="M([\d.]+) [\d.]+V([\d.]+)q[^H]+H([\d.]+)/g)].map(
      ([, from, y, to]) => ({ y, left: Math.min(+from, +to), right: Math.max(+from, +to) }),
    );
    expect(arcs).toHaveLength(words.filter(({ head }) => head).length);
    for (const [index, a] of arcs.entries()) {
      const level = arcs.slice(0, index).filter(({ y }) => y === a.y);
      expect(level.filter((b) => a.left < b.right && b.left < a.right)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a set of tags and an entity are shown", () => {
  const svg = String(
    drawTrees([createSentence([createWord("Lund", { misc: "Tags=NOUN,PROPN|NE=B-LOC" })])]),
  );
  expect(svg).toContain(">NOUN/PROPN<");
  expect(svg).toContain(">LOC<");
});

test("a link joins its two words, across writing directions", () => {
  const [source, target] = [
    ["good", "day"],
    ["יום", "טוב"],
  ].map((forms) => forms.map((form) => createWord(form)));
  const svg = String(drawAlignment(source, target, [{ source: 0, target: 1, probability: 1 }]));
  const xOf = (form: string) => Number(svg.match(new RegExp(`x="([\\d.]+)"[^>]*>${form}<`))?.[1]);
  expect(svg).toMatch(new RegExp(`d="M${xOf("good")} [^"]* ${xOf("טוב")} \\d+"`));
  expect(xOf("טוב")).toBeLessThan(xOf("יום"));
});

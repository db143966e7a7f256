import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { decodeContainer, encodeContainer } from "./container.ts";
import { TreegraftError } from "./errors.ts";
import { checksum } from "./hash.ts";

const open = (bytes, kind = "model") => decodeContainer(bytes, kind, z.unknown(), "sv.graft");
const SAMPLE = encodeContainer("model", { name: "åäö", weights: Int32Array.of(1, 2, 3) });

/** The sample with its header edited, and a checksum to match, as a stranger could make it. */
function forged(from, to) {
  const text = Buffer.from(SAMPLE).toString("latin1");
  expect(text).toContain(from);
  const bytes = new Uint8Array(Buffer.from(text.replace(from, to), "latin1"));
  new Int32Array(bytes.buffer)[3] = checksum(new Int32Array(bytes.buffer, 16));
  return bytes;
}

test("plain data and typed arrays come back as they went in, at any offset in memory", () => {
  const arrays = fc.oneof(fc.int8Array(), fc.uint16Array(), fc.int32Array(), fc.float64Array());
  const data = fc.array(fc.record({ text: fc.string({ unit: "grapheme" }), values: arrays }));
  const property = fc.property(data, fc.nat(7), (items, offset) => {
    const bytes = encodeContainer("model", items);
    const moved = new Uint8Array(bytes.length + offset);
    moved.set(bytes, offset);
    expect(open(moved.subarray(offset))).toEqual(items);
  });
  fc.assert(property, { seed: 1 });
});

test("every cut-off file is refused as cut off, by name", () => {
  for (let length = 0; length < SAMPLE.length; length++)
    expect(() => open(SAMPLE.slice(0, length))).toThrow(/sv\.graft.*cut off/s);
});

test("a change to any one byte is noticed", () => {
  for (const [at, byte] of SAMPLE.entries())
    expect(() => open(SAMPLE.with(at, byte ^ 0x10))).toThrow(TreegraftError);
});

test("a later format asks for an upgrade, and another kind of file is named", () => {
  expect(() => open(SAMPLE.with(8, 9))).toThrow(/format 9.*Upgrade/s);
  expect(() => open(SAMPLE, "aligner")).toThrow(/"model".*"aligner"/s);
});

test("an array that claims more than the file holds is refused", () => {
  expect(() => open(forged(",0,3]", ",0,9]"))).toThrow(/not valid/);
  expect(open(forged(",0,3]", ",0,2]")).weights).toEqual(Int32Array.of(1, 2));
});

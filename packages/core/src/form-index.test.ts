import { expect, test } from "vitest";
import { FormIndex, Interner } from "./form-index.ts";

test("forms are found and numbered as a map would have them, as the index grows", () => {
  const forms = Array.from({ length: 200_000 }, (_, at) => ((at * 7919) % 150_000).toString(36));
  forms.push("", "\0", "\0\0", "é", "中");
  const [index, numbers] = [new FormIndex(), new Map()];
  const differs = (form) => {
    const known = numbers.get(form) ?? -1;
    if (known < 0) numbers.set(form, numbers.size);
    return index.find(form) !== known || index.numberOf(form) !== numbers.get(form);
  };
  expect(forms.filter(differs)).toEqual([]);
});

test("words that are also object keys are interned like any other", () => {
  const interner = new Interner(["__proto__", "constructor", "__proto__"]);
  expect(interner.names).toEqual(["__proto__", "constructor"]);
  expect(interner.find("toString")).toBe(-1);
});

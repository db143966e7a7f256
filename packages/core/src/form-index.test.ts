import { expect, test } from "vitest";
import { Interner } from "./arrays.ts";
import { FormIndex } from "./form-index.ts";

test("forms get the numbers that an interner gives them, as the index grows", () => {
  const forms = Array.from({ length: 200_000 }, (_, at) => ((at * 7919) % 150_000).toString(36));
  forms.push("", "\0", "\0\0", "é", "中");
  const [index, interner] = [new FormIndex(), new Interner()];
  expect(forms.filter((form) => index.numberOf(form) !== interner.intern(form))).toEqual([]);
});

// Token and type constraints, and their coupling (Täckström, Das, Petrov, McDonald & Nivre 2013).
import { numberKeys } from "@treegraft/core";
import { type Layer, LayerBuilder, labelsOf, type Text, UNKNOWN } from "@treegraft/corpus";

/** [form] the tags that a dictionary allows; none where it does not have the word. */
export type TypeConstraints = readonly (readonly string[])[];

/**
 * - `token`: the tags in the text alone.
 * - `type`: the dictionary alone.
 * - `coupled`: a word's own tag if the dictionary allows it, else the dictionary's.
 * - `fill`: a word's own tag if it has one, else the dictionary's.
 */
export const CONSTRAINTS = ["token", "type", "coupled", "fill"] as const;
export type Constraints = (typeof CONSTRAINTS)[number];

export function constrainTags(
  text: Text,
  tokens: Layer,
  types: TypeConstraints,
  constraints: Constraints,
): Layer {
  if (constraints === "token") return tokens;
  const builder = new LayerBuilder();
  const own = builder.translator(tokens);
  const typeValues = types.map((tags) => builder.valueFor(tags));
  for (let word = 0; word < text.words.length; word++) {
    const form = text.words[word];
    const token = constraints === "type" ? UNKNOWN : tokens.values[word];
    if (token === UNKNOWN) builder.addValue(typeValues[form]);
    else if (constraints === "fill" || types[form].length === 0) builder.addValue(own(token));
    else if (token >= 0)
      builder.addValue(types[form].includes(tokens.names[token]) ? own(token) : typeValues[form]);
    else {
      const agreed = labelsOf(tokens, token).filter((tag) => types[form].includes(tag));
      builder.addValue(agreed.length > 0 ? builder.valueFor(agreed) : typeValues[form]);
    }
  }
  return builder.finish();
}

/** How often each word, whatever its letter case, has each tag. */
export interface TagCounts {
  keys: string[];
  /** [form] its index in `keys`. */
  keyOfForm: Int32Array;
  /** [key × tag] */
  counts: Int32Array;
}

export function countTags(text: Text, tokens: Layer, language: string): TagCounts {
  const { keys, keyOfForm } = numberKeys(text.forms, language);
  const counts = new Int32Array(keys.names.length * tokens.names.length);
  for (let word = 0; word < text.words.length; word++) {
    if (tokens.values[word] >= 0)
      counts[keyOfForm[text.words[word]] * tokens.names.length + tokens.values[word]]++;
  }
  return { keys: keys.names, keyOfForm, counts };
}

const MIN_SHARE = 0.2;

/** A dictionary of the tags that have a fair share of a word's links (Das & Petrov 2011). */
export function projectedDictionary(text: Text, tokens: Layer, language: string): TypeConstraints {
  const { keyOfForm, counts } = countTags(text, tokens, language);
  const width = tokens.names.length;
  return Array.from(keyOfForm, (key) => {
    const own = counts.subarray(key * width, (key + 1) * width);
    const total = own.reduce((sum, count) => sum + count, 0);
    return tokens.names.filter((_, tag) => own[tag] > 0 && own[tag] >= MIN_SHARE * total);
  });
}

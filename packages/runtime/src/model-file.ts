import { decodeContainer, encodeContainer } from "@treegraft/core";
import { type TokenizerSettings, tokenizerSettingsSchema } from "@treegraft/corpus";
import {
  type LemmatiserData,
  lemmatiserSchema,
  type TaggerData,
  taggerSchema,
  type WordKnowledge,
  type WordTable,
  wordKnowledgeSchema,
  wordTableSchema,
} from "@treegraft/models";
import { type ParserData, parserSchema } from "@treegraft/parser";
import * as z from "zod/mini";
import { type Retagging, retaggingSchema } from "./retagging.ts";

/** How a model was made. It names no path, so a model is safe to share. */
export interface ModelHeader {
  /** A language code, or "" if none was given. */
  language: string;
  /** Such as "treegraft 0.1.0". */
  createdBy: string;
  /** The settings and the size of its training. */
  training: Record<string, string | number | boolean>;
}

/** Everything in a model file. A model has any of the annotators. */
export interface ModelData {
  header: ModelHeader;
  tokenizer: TokenizerSettings;
  knowledge: WordKnowledge;
  tagger?: TaggerData;
  /** The only tags that these words may get, such as "NOUN,VERB". */
  allowedTags?: WordTable;
  lemmatiser?: LemmatiserData;
  parser?: ParserData;
  /** Without it, the parser never changes a tag. */
  retagging?: Retagging;
  /** Its labels are IOB2. */
  entities?: TaggerData;
}

export const modelSchema: z.ZodMiniType<ModelData> = z.object({
  header: z.object({
    language: z.string(),
    createdBy: z.string(),
    training: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  }),
  tokenizer: tokenizerSettingsSchema,
  knowledge: wordKnowledgeSchema,
  tagger: z.optional(taggerSchema),
  allowedTags: z.optional(wordTableSchema),
  lemmatiser: z.optional(lemmatiserSchema),
  parser: z.optional(parserSchema),
  retagging: z.optional(retaggingSchema),
  entities: z.optional(taggerSchema),
});

const KIND = "model";

export function encodeModel(data: ModelData): Uint8Array {
  // Parsing puts the keys in the schema's order, so equal models have equal bytes.
  return encodeContainer(KIND, modelSchema.parse(data));
}

/** Checks a model file's bytes and reads them. `file` names it in errors. */
export function decodeModel(bytes: Uint8Array, file?: string): ModelData {
  return decodeContainer(bytes, KIND, modelSchema, file);
}

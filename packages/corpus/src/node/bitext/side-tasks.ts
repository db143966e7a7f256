// The work on one side of a bitext, which needs nothing of the other and may have its own thread.
import type { Range } from "@treegraft/core";
import type { BitextSide, Text } from "../../flat/text.ts";
import { chunksAsWords, tokenizeChunks } from "../../tokenizer/bulk.ts";
import { ChunkTable } from "../../tokenizer/chunk-table.ts";
import type { TokenizerSettings } from "../../tokenizer/settings.ts";
import { type Profile, profileOf } from "./profile.ts";

export interface Splitting {
  /** The pairs of each file. */
  parts: readonly Range[];
  language: string;
  settings?: TokenizerSettings;
  /** [pair] 1 if its segment is to be emptied. */
  dropped?: Uint8Array;
}

/** To be run in this order. */
export type SideTasks = {
  /** Takes segments that are not blank, and returns the number of chunks so far. */
  add(input: { segments: string[]; tokenized: boolean }): number;
  /** `lengths` is [pair], and 0 where a blank segment was not added. */
  profile(lengths: Int32Array): Profile;
  split(input: Splitting & { tokenized: boolean }): BitextSide;
};

export function sideTasks(): SideTasks {
  const table = new ChunkTable();
  let chunks: Text;
  return {
    add({ segments, tokenized }) {
      for (const segment of segments) table.add(segment, tokenized);
      return table.starts[table.starts.length - 1];
    },
    profile(lengths) {
      chunks = withBlanks(table.finish(), lengths);
      return profileOf(chunks);
    },
    split({ parts, language, settings, dropped, tokenized }) {
      const kept = dropped ? emptied(chunks, dropped) : chunks;
      return tokenized ? chunksAsWords(kept) : tokenizeChunks(kept, parts, language, settings);
    },
  };
}

function withBlanks(chunks: Text, lengths: Int32Array): Text {
  const starts = new Int32Array(lengths.length + 1);
  for (let pair = 0, added = 0; pair < lengths.length; pair++) {
    if (lengths[pair] > 0) added++;
    starts[pair + 1] = chunks.starts[added];
  }
  return { ...chunks, starts };
}

function emptied({ forms, words, starts }: Text, dropped: Uint8Array): Text {
  const kept = new Int32Array(words.length);
  const keptStarts = new Int32Array(starts.length);
  for (let segment = 0; segment < dropped.length; segment++) {
    let end = keptStarts[segment];
    if (!dropped[segment])
      for (let word = starts[segment]; word < starts[segment + 1]; word++)
        kept[end++] = words[word];
    keptStarts[segment + 1] = end;
  }
  return { forms, words: kept.subarray(0, keptStarts[dropped.length]), starts: keptStarts };
}

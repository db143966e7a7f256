import { indices, numberKeys } from "@treegraft/core";
import { formCounts, type Text } from "@treegraft/corpus";

/** For each item, the items that stand next to it on one side, and how often. */
export interface Neighbours {
  /** [item + 1] into the other two. */
  starts: Int32Array;
  items: Int32Array;
  counts: Int32Array;
}

/** Bigrams of items: the clustered words, then one item for all rare words, one for the boundary. */
export interface Bigrams {
  keys: string[];
  before: Neighbours;
  after: Neighbours;
}

export function countBigrams(text: Text, language: string, minCount: number): Bigrams {
  const { keys, keyOfForm } = numberKeys(text.forms, language);
  const keyCounts = new Int32Array(keys.names.length);
  for (const [form, count] of formCounts(text).entries()) keyCounts[keyOfForm[form]] += count;
  const kept = indices(keyCounts.length)
    .filter((key) => keyCounts[key] >= minCount)
    .sort((a, b) => keyCounts[b] - keyCounts[a] || a - b);
  const [rare, boundary] = [kept.length, kept.length + 1];
  const itemOfKey = new Int32Array(keyCounts.length).fill(rare);
  for (const [item, key] of kept.entries()) itemOfKey[key] = item;

  const stream = new Int32Array(text.words.length + text.starts.length).fill(boundary);
  for (let sentence = 1; sentence < text.starts.length; sentence++) {
    for (let word = text.starts[sentence - 1]; word < text.starts[sentence]; word++) {
      stream[word + sentence] = itemOfKey[keyOfForm[text.words[word]]];
    }
  }
  const [left, right] = [stream.subarray(0, -1), stream.subarray(1)];
  return {
    keys: Array.from(kept, (key) => keys.names[key]),
    before: groupNeighbours(right, left, boundary + 1),
    after: groupNeighbours(left, right, boundary + 1),
  };
}

function groupNeighbours(owners: Int32Array, others: Int32Array, itemCount: number): Neighbours {
  const ends = new Int32Array(itemCount + 1);
  for (let at = 0; at < owners.length; at++) ends[owners[at] + 1]++;
  for (let item = 0; item < itemCount; item++) ends[item + 1] += ends[item];
  const items = new Int32Array(owners.length);
  for (let at = 0; at < owners.length; at++) items[ends[owners[at]]++] = others[at];

  // Repeats are merged in place; `slots` says where each item was last written.
  const starts = new Int32Array(itemCount + 1);
  const counts = new Int32Array(owners.length);
  const slots = new Int32Array(itemCount).fill(-1);
  for (let owner = 0, at = 0, written = 0; owner < itemCount; starts[++owner] = written) {
    for (; at < ends[owner]; at++) {
      const item = items[at];
      if (slots[item] < starts[owner]) {
        slots[item] = written;
        items[written++] = item;
      }
      counts[slots[item]]++;
    }
  }
  return { starts, items, counts };
}

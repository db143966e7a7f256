import { hashHigh, hashLow, IntList, PairIndex } from "@treegraft/core";
import type { Text } from "../flat/text.ts";
import { isSpace } from "./characters.ts";

function partsChunks(code: number, asciiSpacesOnly: boolean): boolean {
  return code <= 0x20 || (code >= 0x7f && !asciiSpacesOnly && isSpace(code));
}

/** Whether a segment has no chunk. */
export function isBlank(segment: string, asciiSpacesOnly: boolean): boolean {
  let at = 0;
  while (at < segment.length && partsChunks(segment.charCodeAt(at), asciiSpacesOnly)) at++;
  return at === segment.length;
}

/**
 * Gathers segments as a `Text` whose words are chunks, the text between two spaces, so that each
 * distinct chunk is tokenised once. It makes no string for a chunk and holds on to no segment.
 */
export class ChunkTable {
  /** [segment + 1] each segment's first chunk. */
  readonly starts: number[] = [0];
  readonly #chunks = new IntList();
  /** The distinct chunks, end to end. */
  #characters = new Uint16Array(1 << 12);
  /** [chunk + 1] where each starts in `#characters`. */
  readonly #offsets: number[] = [0];
  readonly #index = new PairIndex();

  /** With `asciiSpacesOnly`, a no-break space is part of its chunk, as other aligners have it. */
  add(segment: string, asciiSpacesOnly: boolean = false): void {
    for (let start = 0, end = 0; start < segment.length; start = ++end) {
      let low = 0;
      let high = 0;
      for (; end < segment.length; end++) {
        const code = segment.charCodeAt(end);
        if (partsChunks(code, asciiSpacesOnly)) break;
        low = hashLow(low, code);
        high = hashHigh(high, code);
      }
      if (end === start) continue;
      const chunk = this.#index.numberOf(low, high);
      this.#chunks.push(chunk);
      if (chunk === this.#offsets.length - 1) this.#keep(segment, start, end);
    }
    this.starts.push(this.#chunks.length);
  }

  finish(): Text {
    const offsets = this.#offsets;
    const used = this.#characters.subarray(0, offsets[offsets.length - 1]);
    const decoder = new TextDecoder("utf-16le", { ignoreBOM: true });
    const forms: string[] = [];
    // One call decodes many chunks, but not all, which could pass the longest possible string.
    for (let first = 0; first < offsets.length - 1; first += 1024) {
      const end = Math.min(first + 1024, offsets.length - 1);
      const text = decoder.decode(used.subarray(offsets[first], offsets[end]));
      for (let chunk = first; chunk < end; chunk++) {
        forms.push(
          text.slice(offsets[chunk] - offsets[first], offsets[chunk + 1] - offsets[first]),
        );
      }
    }
    return { forms, words: this.#chunks.toArray(), starts: new Int32Array(this.starts) };
  }

  #keep(segment: string, start: number, end: number): void {
    let used = this.#offsets[this.#offsets.length - 1];
    if (used + end - start > this.#characters.length) {
      const larger = new Uint16Array(2 * (used + end - start));
      larger.set(this.#characters);
      this.#characters = larger;
    }
    for (let at = start; at < end; at++) this.#characters[used++] = segment.charCodeAt(at);
    this.#offsets.push(used);
  }
}

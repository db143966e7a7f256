import { type Random, UsageError, unknownChoice } from "@treegraft/core";
import { compileTemplates } from "@treegraft/models";
import type { Weights } from "../weights.ts";
import { CONTEXT, DISTANT_ATOMS, ROW, type SentenceTable, TABLE_ATOMS } from "./sentence-table.ts";

/** What one learner's templates may name: `SLOT.atom` for a word, and `the.FACT` for the rest. */
export interface Vocabulary {
  slots: readonly string[];
  facts: readonly string[];
}

const FACT_SLOT = "the";

/** Where a learner writes its facts in a sentence table's values. */
export const FACTS: number = CONTEXT * ROW;

/** The slots and facts that a template reads: `s0` and `the.distance` for "s0.tag the.distance". */
export function sourcesOf(template: string): string[] {
  return (template.match(/\S+\.\S+/g) ?? []).map((part) =>
    part.startsWith(`${FACT_SLOT}.`) ? part : part.split(".")[0],
  );
}

/** A template names at most this many values, and all templates at most MAX_VALUES. */
const MAX_PARTS = 8;
const MAX_VALUES = 255;
/** A compiled template: its seed, then two integers of four references each, at a byte apiece. */
const STEP = 3;

/**
 * Turns a decision into weight rows, one for each template. This is the parsers' innermost loop, so
 * templates are padded to a fixed shape. Stored models depend on the hash: never change it.
 */
export class Extractor {
  /** [template] the result of `extract`: where the feature's weights start. */
  rows: Int32Array;
  /** [template × STEP] */
  readonly #program: Int32Array;
  /** [reference] its slot, times 256, plus its atom. */
  readonly #references: Int32Array;
  /** Those of them that read a distant atom. */
  readonly #distant: Int32Array;
  /** [reference + 1] the first stays 0, for padding. */
  readonly #values = new Int32Array(MAX_VALUES + 1);
  readonly #shift: number;
  readonly #mask: number;

  /** Each row has `width` weights to itself; that is a power of two. */
  constructor(templates: readonly string[], vocabulary: Vocabulary, weights: Weights, width = 1) {
    const { slots, facts } = vocabulary;
    const space = { slots: [...slots, FACT_SLOT], atoms: [...TABLE_ATOMS, ...facts] };
    const features = compileTemplates(templates, space);
    this.#references = features.atoms.map((atom, reference) => {
      const isFact = features.slots[reference] === slots.length;
      if (isFact !== atom >= ROW)
        throw unknownChoice("feature atom", space.atoms[atom], isFact ? facts : TABLE_ATOMS);
      return features.slots[reference] * 256 + (atom % ROW);
    });
    this.#distant = this.#references.filter(
      (reference) => reference >> 8 < slots.length && (reference & 255) >= DISTANT_ATOMS,
    );
    this.#program = new Int32Array(templates.length * STEP);
    for (let to = 0, from = 0; to < this.#program.length; to += STEP) {
      this.#program[to] = features.program[from++];
      const parts = features.program[from++];
      if (parts > MAX_PARTS || features.atoms.length > MAX_VALUES) {
        throw new UsageError("The parser's feature templates read too many values.", {
          remedy: `Name at most ${MAX_PARTS} in a template, and ${MAX_VALUES} in all.`,
        });
      }
      for (let part = 0; part < parts; part++)
        this.#program[to + 1 + (part >> 2)] |= (features.program[from++] + 1) << (8 * (part & 3));
    }
    this.#shift = 32 - Math.log2(weights.length);
    this.#mask = -width;
    this.rows = new Int32Array(templates.length);
  }

  /** Until the next call, leaves out each template with some probability (dropout). */
  thin(dropout: number, random: Random): void {
    const program = this.#program;
    let end = program.length;
    for (let at = end - STEP; at >= 0; at -= STEP) {
      if (random.next() >= dropout) continue;
      end -= STEP;
      for (let field = 0; field < STEP; field++)
        [program[at + field], program[end + field]] = [program[end + field], program[at + field]];
    }
    this.rows = new Int32Array(this.rows.buffer, 0, end / STEP);
  }

  /** Adds to a hash what the templates read that the slots' words and own tags do not settle. */
  hashDistant(start: number, { values }: SentenceTable, positions: Int32Array): number {
    let hash = start;
    for (let index = 0; index < this.#distant.length; index++) {
      const reference = this.#distant[index];
      hash = stir(hash, values[positions[reference >> 8] * ROW + (reference & 255)]);
    }
    return hash;
  }

  /** `positions` is from `createPositions`, with the word in each slot filled in. */
  extract(table: SentenceTable, positions: Int32Array): Int32Array {
    const references = this.#references;
    const values = this.#values;
    const source = table.values;
    for (let index = 0; index < references.length; index++) {
      const reference = references[index];
      values[index + 1] = source[positions[reference >> 8] * ROW + (reference & 255)];
    }
    const { rows } = this;
    const program = this.#program;
    const shift = this.#shift;
    const mask = this.#mask;
    for (let template = 0, at = 0; template < rows.length; template++, at += STEP) {
      let hash = absorb(program[at], values, program[at + 1]);
      if (program[at + 2] !== 0) hash = absorb(hash, values, program[at + 2]);
      rows[template] = (hash >>> shift) & mask;
    }
    return rows;
  }
}

export function stir(hash: number, value: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
}

function absorb(hash: number, values: Int32Array, references: number): number {
  const sum =
    hash +
    Math.imul(values[references & 255], 0x9e3779b1) +
    Math.imul(values[(references >> 8) & 255], 0x85ebca6b) +
    Math.imul(values[(references >> 16) & 255], 0xc2b2ae35) +
    Math.imul(values[references >>> 24], 0x27d4eb2f);
  return Math.imul(sum ^ (sum >>> 15), 0x165667b1);
}

/** [slot] the position of its word; the last entry leads to the facts. */
export function createPositions({ slots }: Vocabulary): Int32Array {
  return new Int32Array(slots.length + 1).fill(CONTEXT, slots.length);
}

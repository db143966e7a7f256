/** The array types that plain data may hold: in a stored model, or on its way to a worker. */
export const ARRAY_TYPES: {
  readonly i8: Int8ArrayConstructor;
  readonly u8: Uint8ArrayConstructor;
  readonly i16: Int16ArrayConstructor;
  readonly u16: Uint16ArrayConstructor;
  readonly i32: Int32ArrayConstructor;
  readonly u32: Uint32ArrayConstructor;
  readonly f32: Float32ArrayConstructor;
  readonly f64: Float64ArrayConstructor;
} = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
};

export type NumberArray =
  | Int8Array
  | Uint8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array;

/** A growing list of 32-bit integers, outside the JavaScript heap. */
export class IntList {
  length = 0;
  #values: Int32Array;

  /** Room that is never filled costs no memory, whereas growing copies all the values. */
  constructor(room: number = 0) {
    this.#values = new Int32Array(Math.max(room, 16));
  }

  push(value: number): void {
    if (this.length === this.#values.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.length++] = value;
  }

  toArray(): Int32Array {
    return this.#values.slice(0, this.length);
  }
}

/** The integers from 0 up to, but not including, `length`. */
export function indices(length: number): Int32Array {
  const values = new Int32Array(length);
  for (let index = 0; index < length; index++) values[index] = index;
  return values;
}

/** Where the largest of `length` values from `offset` lies, counted from `offset`; first wins. */
export function argmax(
  values: ArrayLike<number>,
  offset: number = 0,
  length: number = values.length,
): number {
  let best = 0;
  for (let index = 1; index < length; index++) {
    if (values[offset + index] > values[offset + best]) best = index;
  }
  return best;
}

/** How many values pass a test. A typed array's own `filter` takes many times as long. */
export function countWhere(
  values: ArrayLike<number>,
  test: (value: number, index: number) => boolean,
): number {
  let count = 0;
  for (let index = 0; index < values.length; index++) if (test(values[index], index)) count++;
  return count;
}

/** Items `first` up to, but not including, `end`. */
export interface Range {
  first: number;
  end: number;
}

/**
 * Cuts items into at most `count` runs of about equal size, where item `i` spans `starts[i]` to
 * `starts[i + 1]`. Never derive `count` from the number of threads if the result depends on it.
 */
export function shardRanges(starts: ArrayLike<number>, count: number): Range[] {
  const items = starts.length - 1;
  const ranges: Range[] = [];
  for (let shard = 1, first = 0; first < items; shard++) {
    const limit = starts[0] + ((starts[items] - starts[0]) * shard) / count;
    let end = first + 1;
    while (end < items && starts[end + 1] <= limit) end++;
    ranges.push({ first, end });
    first = end;
  }
  return ranges;
}

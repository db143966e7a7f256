import { Interner, IntList } from "@treegraft/core";

/** Tokenised sentences as flat arrays: the layout that every algorithm works on. */
export interface Text {
  /** The distinct word forms. */
  forms: string[];
  /** [word] its index in `forms`. */
  words: Int32Array;
  /** [sentence + 1] the index of each sentence's first word, then the number of words. */
  starts: Int32Array;
}

/** One language's half of a bitext. A segment may hold several sentences, or none. */
export interface BitextSide extends Text {
  /** [pair + 1] the index of each segment's first word, then the number of words. */
  segments: Int32Array;
}

/** A tokenised translation: segment `i` of one side translates segment `i` of the other. */
export interface Bitext {
  source: BitextSide;
  target: BitextSide;
}

export function sentenceCount(text: Text): number {
  return text.starts.length - 1;
}

/** [form] how often each form occurs. */
export function formCounts(text: Text): Int32Array {
  const counts = new Int32Array(text.forms.length);
  for (let word = 0; word < text.words.length; word++) counts[text.words[word]]++;
  return counts;
}

export class TextBuilder {
  readonly #forms = new Interner();
  readonly #words = new IntList();
  readonly #starts = new IntList();

  constructor() {
    this.#starts.push(0);
  }

  get wordCount(): number {
    return this.#words.length;
  }

  addWord(form: string): void {
    this.#words.push(this.#forms.intern(form));
  }

  /** A function that adds a word by its number among `forms`, and looks each form up only once. */
  adderFor(forms: readonly string[]): (form: number) => void {
    const numbers = new Int32Array(forms.length).fill(-1);
    return (form) => {
      if (numbers[form] < 0) numbers[form] = this.#forms.intern(forms[form]);
      this.#words.push(numbers[form]);
    };
  }

  endSentence(): void {
    this.#starts.push(this.#words.length);
  }

  finish(): Text {
    return {
      forms: this.#forms.names,
      words: this.#words.toArray(),
      starts: this.#starts.toArray(),
    };
  }
}

export function buildText(sentences: Iterable<readonly string[]>): Text {
  const builder = new TextBuilder();
  for (const sentence of sentences) {
    for (const form of sentence) builder.addWord(form);
    builder.endSentence();
  }
  return builder.finish();
}

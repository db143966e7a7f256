import type { ParserData } from "../data.ts";
import { Parser } from "../parser.ts";
import { parserInput } from "./inputs.ts";
import type { TrainingPlan } from "./plan.ts";

/** The benefit of the doubt that a known head gets, in log odds. */
const BONUS = 1;

/** Parses some of a plan's own sentences into `heads`, which is [word], so threads can share it. */
export function recallHeads(
  { corpus, atoms }: TrainingPlan,
  data: ParserData,
  sentences: Iterable<number>,
  heads: Int32Array,
): void {
  const parser = new Parser(data);
  for (const sentence of sentences) {
    const [start, next] = [corpus.starts[sentence], corpus.starts[sentence + 1]];
    const hints = { heads: corpus.heads.subarray(start, next), bonus: BONUS };
    heads.set(parser.candidates(parserInput(corpus, atoms, sentence), 1, hints)[0].heads, start);
  }
}

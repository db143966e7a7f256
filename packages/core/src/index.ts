export {
  argmax,
  countWhere,
  IntList,
  indices,
  type Range,
  shardRanges,
} from "./arrays.ts";
export { decodeContainer, encodeContainer } from "./container.ts";
export { type FaultDetails, quote, TreegraftError, UsageError, unknownChoice } from "./errors.ts";
export { FormIndex, hashHigh, hashLow, Interner } from "./form-index.ts";
export { combine, hashString, mix } from "./hash.ts";
export { PairIndex } from "./pair-index.ts";
export { Random } from "./random.ts";
export { type ProgressEvent, type RunContext, runStage } from "./run-context.ts";
export {
  isUdTag,
  toUniversalTag,
  UD_TAGS,
  type UdTag,
  UNIVERSAL_TAGS,
  type UniversalTag,
} from "./tags.ts";
export { cleanSpelling, dictionaryKey, lowerCase, numberKeys, wordKey } from "./word-key.ts";

export { ALGORITHMS, type Algorithm, type ParserData, parserSchema } from "./data.ts";
export type { Hints } from "./decoder.ts";
export { MAX_ORDER, type NgramSettings, SMOOTHINGS } from "./delex/ngram-model.ts";
export {
  type DelexOptions,
  DRAWN_WORDS,
  type PreparedSources,
  prepareSources,
  type RankedSource,
  type SourceTreebank,
} from "./delex/prepare.ts";
export { type NgramOptions, type Perplexities, perplexities } from "./delex/selection.ts";
export { sample as sampleTrees } from "./delex/trees.ts";
export type { ParserInput } from "./features/sentence-table.ts";
export type { FeatureSet, ParserTemplates } from "./features/templates.ts";
export { type Parse, type ParseOptions, Parser, type RivalTag } from "./parser.ts";
export { parserInput } from "./training/inputs.ts";
export { type ParserOptions, planTraining, type TrainingPlan } from "./training/plan.ts";
export { recallHeads } from "./training/recall.ts";
export { likeTargetTrees } from "./training/source-trees.ts";
export { type Member, mergeMembers, trainMember, trainParser } from "./training/train.ts";
export { MAX_BEAM } from "./transition/decoder.ts";
export type { ScoredHeads } from "./tree.ts";

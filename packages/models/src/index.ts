export { type Clustering, type ClusterOptions, clusterWords } from "./clusters/exchange.ts";
export { casingTable, nameTable } from "./entities/tables.ts";
export { WEAK_ENTITY_TEMPLATES } from "./entities/templates.ts";
export { trainRecogniser } from "./entities/train.ts";
export {
  compileTemplates,
  type FeatureSpace,
  type Features,
} from "./features/templates.ts";
export type { PackedWeights } from "./features/weights.ts";
export {
  lookUpWord,
  WORD_ATOMS,
  type WordKnowledge,
  wordAtoms,
  wordKnowledgeSchema,
  writeWordAtoms,
} from "./features/word-atoms.ts";
export {
  buildWordTable,
  type WordTable,
  wordTableSchema,
} from "./features/word-table.ts";
export { Lemmatiser, type LemmatiserData, lemmatiserSchema } from "./lemmas/lemmatiser.ts";
export { type LemmaSources, trainLemmatiser } from "./lemmas/train.ts";
export { AdaGrad } from "./optimisers/adagrad.ts";
export { averageCrfs, type CrfOptions, trainCrf } from "./sequence/crf.ts";
export type { Examples } from "./sequence/examples.ts";
export { SEQUENCE_SPACE } from "./sequence/features.ts";
export { checkHmmTemplates, type HmmOptions, trainHmm } from "./sequence/hmm.ts";
export { bestPaths, type Chain, chainScorer, pathScore } from "./sequence/k-best.ts";
export {
  type Allowed,
  Tagger,
  type TaggerData,
  type Tagging,
  type TaggingOptions,
  taggerSchema,
} from "./sequence/tagger.ts";
export { TAGGER_TEMPLATES, WORD_TEMPLATES } from "./sequence/templates.ts";

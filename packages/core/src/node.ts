export { readContainerFile } from "./node/container-file.ts";
export { explainFileError } from "./node/file-errors.ts";
export {
  decodeText,
  type ReadOptions,
  readBytes,
  readText,
  STDIN,
  unzipped,
} from "./node/input.ts";
export { type LineBatch, MAX_LINE_LENGTH, readLines, splitLines } from "./node/lines.ts";
export { checkOutput, replaceFile, writeFileAtomically } from "./node/output.ts";
export { peekBytes, peekText } from "./node/peek.ts";
export { inSharedMemory, inThisThread, type Pool, serveTasks, withPool } from "./node/pool.ts";
export { parseTable, type TableRow } from "./node/table.ts";
export { shareOut, takeFrom, type WorkQueue } from "./node/work-queue.ts";
export { childElements, parseXml, textOf, type XmlElement } from "./node/xml.ts";

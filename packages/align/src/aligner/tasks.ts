import { findLinks } from "../decoding/decode.ts";
import { countLinks } from "./count.ts";
import { seedRows } from "./seed.ts";

export type AlignTasks = {
  seedRows: typeof seedRows;
  countLinks: typeof countLinks;
  findLinks: typeof findLinks;
};

export const tasks: AlignTasks = { seedRows, countLinks, findLinks };

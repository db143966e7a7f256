/** It stands here, where one path leads to the worker from `src` and from `dist`. */
export const BITEXT_WORKER: URL = new URL("../dist/bitext.worker.js", import.meta.url);

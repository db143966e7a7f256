import { packageBuild } from "../../tsdown.base.js";

/**
 * Loading zod's hundred files takes a third of a short command's time, so the program and its
 * threads carry the part that they use, and with it the packages that import it. Those packages'
 * other dependencies stay outside, which is why package.json lists them too.
 */
const program = {
  ...packageBuild(),
  entry: {
    main: "src/main.ts",
    "recipes.worker": "src/recipes.worker.ts",
    "bitext.worker": "../../packages/corpus/dist/bitext.worker.js",
    "align.worker": "../../packages/align/dist/align.worker.js",
  },
  dts: false,
  deps: { alwaysBundle: [/^@treegraft\//, /^zod/], onlyBundle: ["zod"] },
  outputOptions: { chunkFileNames: "program-[name]-[hash].js" },
  banner: "// May hold parts of zod, © Colin McDonnell, under the MIT licence.",
};

export default [packageBuild("src/index.ts"), program];

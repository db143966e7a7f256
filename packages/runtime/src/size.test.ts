import { gzipSync } from "node:zlib";
import { build } from "tsdown";
import { expect, test } from "vitest";

test("the runtime, with all that it imports, is under 60 kB minified and gzipped", async () => {
  const { bundles } = await build({
    config: false,
    cwd: `${import.meta.dirname}/..`,
    entry: "src/index.ts",
    platform: "browser",
    deps: { alwaysBundle: () => true, onlyBundle: false },
    minify: true,
    write: false,
    clean: false,
    dts: false,
    logLevel: "error",
  });
  const [{ chunks }] = bundles;
  expect(chunks).toMatchObject([{ imports: [] }]);
  expect(gzipSync(chunks[0].code).length).toBeLessThan(60_000);
});

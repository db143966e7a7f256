/**
 * Build settings shared by every package. A worker `src/NAME.worker.ts` becomes
 * `dist/NAME.worker.js`, so `../dist/NAME.worker.js` finds it from `src` and from `dist` alike.
 */
export function packageBuild(...entry) {
  return { entry, format: "esm", target: "node26", fixedExtension: false, dts: true };
}

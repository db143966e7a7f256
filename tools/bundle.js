// The root's `prepare`. From a git URL npm installs the root package, and cannot resolve
// `workspace:*`; so this builds the command line and copies it, with its dependencies, to `bundle/`.
import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";

const isRunByNpm = /\bnpm-cli\.js$/.test(process.env.npm_execpath ?? "");

// npm hands its own flags on in the environment, and pnpm would obey them too.
const { npm_config_global: isGlobal, npm_config_prefix: _prefix, ...env } = process.env;

function pnpm(command) {
  execSync(`npx -y pnpm@10 ${command}`, { env: { ...env, CI: "true" }, stdio: ["ignore", 2, 2] });
}

const DEPLOYED = ".cache/deployed";
/** pnpm's own files, and the links to programs. */
const LEFT_OUT = /node_modules[\\/]\.[^\\/]+$/;

if (isRunByNpm) {
  // Otherwise npm installs a link to its temporary clone, deletes the clone, and reports success.
  if (isGlobal && !env.npm_config_install_links) {
    console.error("To install Treegraft from git with --global, give npm --install-links too.");
    process.exit(1);
  }
  for (const folder of [DEPLOYED, "bundle"]) rmSync(folder, { recursive: true, force: true });
  pnpm("install --frozen-lockfile --ignore-scripts");
  pnpm("--config.verify-deps-before-run=false build --filter=treegraft");
  pnpm(
    `--filter=treegraft deploy --legacy --prod --ignore-scripts --config.node-linker=hoisted ${DEPLOYED}`,
  );
  // pnpm makes hard links, on which `npm pack` fails.
  cpSync(DEPLOYED, "bundle", { recursive: true, filter: (path) => !LEFT_OUT.test(path) });
}

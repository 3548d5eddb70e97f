import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import type { Session } from "@portproof/kit/internal";
import { type BuildOptions, build } from "esbuild";
import { ADAPTERS_INDEX, ROOT, type Settings } from "./settings.js";

// Two bundles, each with its own copy of core, so that a mutant changes the adapter and never the
// suite. The current directory is Stryker's sandbox, which holds the instrumented sources.

const COMMON = { bundle: true, platform: "node", target: "node20" } satisfies BuildOptions;
const LIBRARIES = ["zod", "fast-check", "yaml"];

export interface Suite {
  /** Opens a session on the contract's reference fixture, which will create this class. */
  open(adapterClass: unknown): Session;
}

export async function bundleSuite({ contract, adapter }: Settings): Promise<Suite> {
  const outfile = resolve("suite.mjs");
  const swappable = resolve("adapters.mjs");
  const entry = `
    import { catalog } from "@portproof/contracts/catalog";
    import { openSession } from "@portproof/kit/internal";
    import { swap } from "@portproof/in-memory";
    import { specimens } from "./packages/mutants/src/${contract}/index.ts";
    const contract = await catalog["${contract}"]();
    export function open(adapterClass) {
      swap(adapterClass);
      return openSession(contract, specimens.reference);
    }`;
  const adapters = `
    export * from "./${ADAPTERS_INDEX}";
    import { ${adapter} as Sound } from "./${ADAPTERS_INDEX}";
    export let ${adapter} = Sound;
    export function swap(adapterClass) { ${adapter} = adapterClass; }`;
  await build({
    ...COMMON,
    stdin: { contents: entry, resolveDir: ROOT },
    tsconfig: join(ROOT, "tsconfig.base.json"),
    external: LIBRARIES,
    format: "esm",
    outfile,
    plugins: [
      {
        name: "swappable-adapter",
        setup(bundler) {
          bundler.onResolve({ filter: /^@portproof\/in-memory$/ }, () => ({ path: swappable }));
          bundler.onLoad({ filter: /adapters\.mjs$/ }, () => ({
            contents: adapters,
            resolveDir: ROOT,
          }));
        },
      },
    ],
  });
  return import(pathToFileURL(outfile).href);
}

/** Gives a function that loads the adapter afresh, so that mutants in constants take effect too. */
export async function bundleAdapter({ adapter }: Settings): Promise<() => unknown> {
  const { outputFiles } = await build({
    ...COMMON,
    stdin: {
      contents: `export { ${adapter} } from "./${ADAPTERS_INDEX}";`,
      resolveDir: process.cwd(),
    },
    absWorkingDir: process.cwd(),
    alias: { "@portproof/core": "./packages/core/src/index.ts" },
    tsconfigRaw: {},
    external: LIBRARIES,
    format: "cjs",
    write: false,
  });
  const run = compileFunction(`"use strict";${outputFiles[0]?.text}`, ["module", "require"]);
  const require = createRequire(join(ROOT, "package.json"));
  return () => {
    const module = { exports: {} };
    run(module, require);
    return Reflect.get(module.exports, adapter);
  };
}

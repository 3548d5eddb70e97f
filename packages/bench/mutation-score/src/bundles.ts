import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Session } from "@portproof/kit/internal";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { ADAPTERS_INDEX, ROOT, type Settings } from "./settings.js";

// Two bundles, each with its own copy of core, so that a mutant changes the adapter and never the
// suite. The current directory is Stryker's sandbox, which holds the instrumented sources.

const COMMON = { bundle: true, platform: "node", target: "node20" } satisfies BuildOptions;
const LIBRARIES = ["zod", "fast-check", "yaml", "jsonc-parser"];

export interface Suite {
  /** Opens a session on the contract's reference fixture, which will create this class. */
  open(adapterClass: unknown): Session;
}

/** Serves `contents` in place of a module, to the files whose path ends in `importer`. */
function standIn(specifier: string, importer: string, contents: string): Plugin {
  return {
    name: specifier,
    setup(bundler) {
      const namespace = `in place of ${specifier}`;
      bundler.onResolve({ filter: new RegExp(`^${specifier}$`) }, (asked) =>
        asked.path === specifier && asked.importer.endsWith(importer)
          ? { path: specifier, namespace }
          : undefined,
      );
      bundler.onLoad({ filter: /./, namespace }, () => ({ contents, resolveDir: ROOT }));
    },
  };
}

export async function bundleSuite({ contract, adapter }: Settings): Promise<Suite> {
  const outfile = resolve("suite.mjs");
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
      standIn("@portproof/in-memory", "", adapters),
      // No adapter in memory uses its folder, and each mutant runs hundreds of cases.
      standIn(
        "node:fs",
        "kit/src/handles.ts",
        "export const mkdtempSync = () => undefined, rmSync = () => {};",
      ),
    ],
  });
  return import(pathToFileURL(outfile).href);
}

/** The instrumented adapter, as the text of a CommonJS module. */
export async function bundleAdapter({ adapter }: Settings): Promise<string> {
  const resolveDir = process.cwd();
  const { outputFiles } = await build({
    ...COMMON,
    stdin: { contents: `export { ${adapter} as Adapter } from "./${ADAPTERS_INDEX}";`, resolveDir },
    absWorkingDir: resolveDir,
    alias: {
      "@portproof/core": "./packages/core/src/index.ts",
      "@portproof/core/internal": "./packages/core/src/internal.ts",
    },
    tsconfigRaw: {},
    external: LIBRARIES,
    format: "cjs",
    write: false,
  });
  return outputFiles[0]?.text as string;
}

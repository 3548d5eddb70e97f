// Bundled, the command starts in a third of the time that its source takes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsup";
import base from "../../../../tsconfig.base.json" with { type: "json" };

// What the tests' subjects import. It must be the command's own copy, as it is for a user.
const SHARED = {
  bridges: "bridges/src/index.ts",
  core: "core/src/index.ts",
  "core/internal": "core/src/internal.ts",
  kit: "kit/src/index.ts",
  "in-memory": "in-memory/src/index.ts",
};

/** Returns the environment in which tsx finds the bundle's packages. */
export async function bundleCommand(root: string, folder: string) {
  const sources = { ...SHARED, cli: "cli/src/cli.ts", worker: "cli/src/worker.ts" };
  await build({
    config: false,
    entry: Object.fromEntries(
      Object.entries(sources).map(([name, path]) => [name, join(root, "packages", path)]),
    ),
    outDir: folder,
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
    clean: true,
    silent: true,
  });
  const paths = Object.fromEntries([
    ...Object.entries(base.compilerOptions.paths).map(([name, [path]]) => [
      name,
      [join(root, path)],
    ]),
    ...Object.keys(SHARED).flatMap((name) =>
      [`@portproof/${name}`, `portproof/${name}`].map((alias) => [alias, [`./${name}.js`]]),
    ),
  ]);
  const config = join(folder, "tsconfig.json");
  const compilerOptions = { ...base.compilerOptions, paths };
  writeFileSync(config, JSON.stringify({ compilerOptions, include: [".."] }));
  return { ...process.env, TSX_TSCONFIG_PATH: config };
}

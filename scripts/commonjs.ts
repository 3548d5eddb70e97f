// Builds dist/cjs, for Jest and other CommonJS projects.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "tsup";

const FOLDER = "dist/cjs";
// These have no CommonJS build of their own.
const ESM_ONLY = [/^@exodus\/bytes/];

/** One bundle, so that a class is the same under every subpath. Each part loads when it is asked for. */
export async function writeCommonJs(entries: Record<string, string>): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const parts = Object.entries(entries).map(
    ([name, source]) => `exports["${name}"] = () => require(${JSON.stringify(resolve(source))});\n`,
  );
  writeFileSync(`${FOLDER}/parts.cts`, parts.join(""));
  await build({
    config: false,
    entry: { bundle: `${FOLDER}/parts.cts` },
    outDir: FOLDER,
    format: "cjs",
    target: "node20",
    noExternal: ESM_ONLY,
    removeNodeProtocol: false,
    shims: true,
    silent: true,
    esbuildOptions(options) {
      // Jest refuses import() without --experimental-vm-modules.
      options.supported = { "dynamic-import": false };
    },
  });
  rmSync(`${FOLDER}/parts.cts`);
  writeFileSync(`${FOLDER}/package.json`, '{ "type": "commonjs" }\n');
  cpSync("dist/types", `${FOLDER}/types`, { recursive: true });
  for (const name of Object.keys(entries)) {
    writeFileSync(
      `${FOLDER}/${name}.js`,
      `module.exports = require("./bundle.cjs")["${name}"]();\n`,
    );
    cpSync(`dist/${name}.d.ts`, `${FOLDER}/${name}.d.ts`);
  }
}

import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { writeCommonJs } from "./scripts/commonjs.js";
import { writeDeclarations } from "./scripts/declarations.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8")) as { exports: object };

function sourceOf(subpath: string): string {
  if (subpath === ".") return "packages/contracts/src/suites.ts";
  if (subpath === "./kit/vitest") return "packages/kit/src/vitest.ts";
  const [, name, ...folders] = subpath.split("/");
  return ["packages", name, "src", ...folders, "index.ts"].join("/");
}

const libraries = Object.fromEntries(
  Object.keys(manifest.exports)
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath) => [subpath.slice(2).replace("/", "-") || "index", sourceOf(subpath)]),
);

// One build with shared chunks, so that a class is the same object under every subpath.
export default defineConfig({
  entry: { ...libraries, cli: "packages/cli/src/cli.ts", worker: "packages/cli/src/worker.ts" },
  async onSuccess() {
    writeDeclarations(libraries);
    // vitest cannot be required.
    const { index: _suites, "kit-vitest": _binding, ...withoutVitest } = libraries;
    await writeCommonJs(withoutVitest);
  },
  format: "esm",
  target: "node20",
  splitting: true,
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});

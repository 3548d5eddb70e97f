// Builds the scoped package in the working directory, for `pnpm pack`.
import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
  exports: Record<string, string>;
};

export default defineConfig({
  entry: Object.fromEntries(
    Object.entries(exports).map(([subpath, source]) => [subpath.slice(2) || "index", source]),
  ),
  external: [/^@portproof\//],
  tsconfig: "../../tsconfig.base.json",
  dts: true,
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});

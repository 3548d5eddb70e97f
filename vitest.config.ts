import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.base.json" with { type: "json" };
import projects from "./vitest.workspace.js";

// A test may import any package's source. What source may import is checked by a test.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source = ""]]) => ({
  find: new RegExp(`^${name.replace("*", "([^/]+)")}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)).replace("*", "$1"),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    projects,
    // No test is about speed, so the limits only have to end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
    // Loading the packages again for each of a hundred files would take minutes.
    isolate: false,
  },
});

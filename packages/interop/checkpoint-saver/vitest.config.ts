import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const kit = (file: string): string =>
  fileURLToPath(new URL(`../../kit/src/${file}`, import.meta.url));

export default defineConfig({
  // A project that installs portproof needs no alias.
  resolve: {
    alias: { "portproof/kit/vitest": kit("vitest.ts"), "portproof/kit": kit("index.ts") },
  },
  // LangGraph's validation kit needs the globals.
  test: { globals: true, testTimeout: 180_000, hookTimeout: 180_000 },
});

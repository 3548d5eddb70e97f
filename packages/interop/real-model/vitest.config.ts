import { defineConfig } from "vitest/config";
import root from "../../../vitest.config.js";

export default defineConfig({
  resolve: root.resolve,
  // One worker, so that the model is loaded once.
  test: { testTimeout: 600_000, maxWorkers: 1, isolate: false },
});

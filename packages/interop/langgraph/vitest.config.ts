import root from "../../../vitest.config.js";

// LangGraph's validation kit needs the globals.
export default {
  resolve: root.resolve,
  test: { globals: true, testTimeout: 180_000, hookTimeout: 180_000 },
};

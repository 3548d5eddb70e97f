import root from "../../../vitest.config.js";

export default {
  resolve: root.resolve,
  test: { include: ["examples/*.test.ts"], testTimeout: 180_000 },
};

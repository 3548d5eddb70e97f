import type { TestProjectConfiguration } from "vitest/config";

const MUTANTS = "packages/mutants/test/**/*.test.ts";
// These two install on their own, and have their own commands.
const SLOW_TIER = "packages/{interop,bench}/**";

// Only two, since each project compiles and loads the packages anew.
const projects: TestProjectConfiguration[] = [
  {
    name: "tests",
    include: [
      "{packages/*,scripts}/test/**/*.test.ts",
      "{docs,packages/cli}/examples/**/*.test.ts",
    ],
    exclude: [MUTANTS, SLOW_TIER, "**/node_modules/**"],
  },
  { name: "mutants", include: [MUTANTS] },
].map((test) => ({ extends: true, test }));

export default projects;

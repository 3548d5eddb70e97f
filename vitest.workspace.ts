import type { TestProjectConfiguration } from "vitest/config";

/** What `pnpm test` leaves to `pnpm check:all`, since each takes long. As starts of paths. */
export const THOROUGH = [
  "packages/mutants/test/",
  // Each test starts the command in processes of its own.
  "packages/cli/test/",
  // Every write waits for the disk.
  "packages/filesystem/test/source-contract",
  "packages/sqlite/test/stores",
  "scripts/test/goldens",
  "scripts/test/rule-pages",
];
const thorough = THOROUGH.map((start) => `${start}${start.endsWith("/") ? "**/*" : ""}.test.ts`);
// These two install on their own, and have their own commands.
const SLOW_TIER = "packages/{interop,bench}/**";

// Only two, since each project compiles and loads the packages anew.
const projects: TestProjectConfiguration[] = [
  {
    name: "quick",
    include: [
      "{packages/*,scripts}/test/**/*.test.ts",
      "{docs,packages/cli}/examples/**/*.test.ts",
    ],
    exclude: [...thorough, SLOW_TIER, "**/node_modules/**"],
  },
  { name: "thorough", include: thorough },
].map((test) => ({ extends: true, test }));

export default projects;

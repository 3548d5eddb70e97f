import { readdirSync } from "node:fs";
import type { TestProjectConfiguration } from "vitest/config";

// These two install on their own, and have their own commands.
const SLOW_TIER = ["interop", "bench"];

const packages = readdirSync(new URL("packages", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !SLOW_TIER.includes(entry.name))
  .map(({ name }) => ({ name, include: [`packages/${name}/test/**/*.test.ts`] }));

const projects: TestProjectConfiguration[] = [
  ...packages,
  {
    name: "repository",
    include: ["scripts/test/**/*.test.ts", "{docs,packages/cli}/examples/**/*.test.ts"],
  },
].map((test) => ({ extends: true, test }));

export default projects;

// Proves docs/other-runners.md: Jest in a CommonJS project with no flag, and node:test.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyProject, NPM_INSTALL, pack, pinned } from "./consumer.js";
import { step } from "./shell.js";

const MANIFEST = { private: true, jest: { transform: { "\\.ts$": "ts-jest" } } };
const TSCONFIG = {
  compilerOptions: {
    module: "commonjs",
    target: "es2022",
    strict: true,
    skipLibCheck: true,
    esModuleInterop: true,
  },
};

interface JestTest {
  ancestorTitles: string[];
  status: string;
}

function statusesUnderJest(project: string): Record<string, string[]> {
  spawnSync("node_modules/.bin/jest", ["--json", "--outputFile=jest.json"], { cwd: project });
  const files: { assertionResults: JestTest[]; message: string }[] = JSON.parse(
    readFileSync(join(project, "jest.json"), "utf8"),
  ).testResults;
  const statuses: Record<string, string[]> = {};
  for (const { assertionResults, message } of files) {
    assert(assertionResults.length > 0, message);
    for (const { ancestorTitles, status } of assertionResults) {
      const suite = ancestorTitles.join();
      statuses[suite] = [...new Set([...(statuses[suite] ?? []), status])].sort();
    }
  }
  return statuses;
}

export function otherRunners(): void {
  const [tarball] = pack("portproof");
  const project = emptyProject("commonjs");
  cpSync("scripts/check/runners", project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify(MANIFEST));
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify(TSCONFIG));
  const tools = `jest@30 @jest/globals@30 ts-jest@29 ${pinned("typescript", "@types/node")}`;
  step(`${NPM_INSTALL} --ignore-scripts "${tarball}" ${tools}`, project);
  step("node_modules/.bin/tsc --noEmit", project);
  step("node_modules/.bin/tsc --noEmit --module node16", project);
  assert.deepEqual(statusesUnderJest(project), {
    MyStore: ["passed", "pending"],
    sound: ["passed", "pending"],
    faulty: ["failed", "passed", "pending"],
  });
  const tap = execSync("node --test --test-reporter=tap node-test.mjs", { cwd: project });
  assert.match(`${tap}`, /^# pass [1-9]\d+\n# fail 0\n.*\n# skipped [1-9]/m);
}

// Runs suites under a user's own vitest settings, and checks what vitest makes of each verdict.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Run {
  status: number | null;
  output: string;
  /** The statuses of the tests, by the name of their suite. */
  statuses: Record<string, string>;
}

function runVitest(project: string, filter: string[], env: NodeJS.ProcessEnv = {}): Run {
  const reporters = ["--reporter=default", "--reporter=json", "--outputFile=verdicts.json"];
  const { status, stdout, stderr } = spawnSync(
    "node_modules/.bin/vitest",
    ["run", "--config", "verdicts.config.js", ...reporters, ...filter],
    { cwd: project, encoding: "utf8", env: { ...process.env, ...env } },
  );
  const [file] = JSON.parse(readFileSync(join(project, "verdicts.json"), "utf8")).testResults;
  const statuses: Run["statuses"] = {};
  for (const test of file.assertionResults) {
    const suite = test.ancestorTitles.join(", ") || test.title;
    statuses[suite] = `${statuses[suite] ?? ""} ${test.status}`.trim();
  }
  return { status, output: stdout + stderr, statuses };
}

export function checkVerdicts(project: string): void {
  cpSync("scripts/check/verdicts", project, { recursive: true });
  const { statuses, output } = runVitest(project, []);
  assert.deepEqual(statuses, {
    "wrong only once": "failed",
    fixed: "failed",
    "waits on a timer": "passed",
    "in beforeEach, waits on a timer": "passed",
    "fake timers are back": "passed",
    "skips one": "passed skipped",
    "only built in": "skipped",
    slow: "passed skipped skipped",
    "eight at once": "passed ".repeat(8).trim(),
  });
  assert.match(output, /a measured figure/);
  assert.match(output, /Nothing of the subject's passed/);
  assert.match(output, /cut short for time after \d+ of about \d+ calls/);

  assert.equal(runVitest(project, ["-t", "skips one"]).status, 0);
  const strict = runVitest(project, ["-t", "skips one"], { PORTPROOF_NO_SKIPS: "1" });
  assert.equal(strict.status, 1);
  assert.match(strict.output, /T-01\/left: no server/);
}

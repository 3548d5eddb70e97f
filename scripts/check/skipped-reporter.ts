import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Reporter, TestModule } from "vitest/node";

export const SKIPPED_LIST = ".reports/skipped.txt";

/** Writes down the tests that did not run, by file and reason. */
export default class SkippedReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const namesByReason = new Map<string, string[]>();
    for (const module of modules) {
      for (const test of module.children.allTests("skipped")) {
        const { note = "no reason given" } = test.result() as { note?: string };
        if (note.startsWith("built-in:")) continue;
        const heading = `${module.relativeModuleId}: ${note}`;
        const name = /^[A-Z]+-\d+\/[\w-]+/.exec(test.name)?.[0] ?? test.name;
        namesByReason.set(heading, [...(namesByReason.get(heading) ?? []), name]);
      }
    }
    const lines = [...namesByReason].map(([heading, names]) => `${heading}\n  ${names.join(", ")}`);
    mkdirSync(dirname(SKIPPED_LIST), { recursive: true });
    writeFileSync(SKIPPED_LIST, lines.sort().join("\n"));
  }
}

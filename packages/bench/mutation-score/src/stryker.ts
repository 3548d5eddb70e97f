import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Location, MutantResult, PartialStrykerOptions } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { MUTABLE_FOLDERS, ROOT, type Settings } from "./settings.js";

/** Lines and columns count from 1, as in Stryker's results. */
export interface Span {
  fileName: string;
  location: Location;
}

function patternOf({ fileName, location: { start, end } }: Span): string {
  const range = `${start.line}:${start.column - 1}-${end.line}:${end.column - 1}`;
  return `${relative(ROOT, fileName)}:${range}`;
}

export async function runStryker(settings: Settings, spans: Span[]): Promise<MutantResult[]> {
  if (spans.length === 0) return [];
  const loadTypeScript = ["--import", import.meta.resolve("tsx")];
  process.chdir(ROOT);
  return new Stryker({
    portproof: settings,
    mutate: spans.map(patternOf),
    plugins: [fileURLToPath(new URL("plugins.ts", import.meta.url))],
    testRunner: "contract",
    testRunnerNodeArgs: loadTypeScript,
    checkerNodeArgs: loadTypeScript,
    ignorers: ["message-text"],
    coverageAnalysis: "perTest",
    concurrency: 1,
    // Generous, because a time-out counts as a kill, and a busy machine must not raise the score.
    timeoutMS: 30_000,
    timeoutFactor: 5,
    ignorePatterns: [
      "**",
      ...MUTABLE_FOLDERS.map((folder) => `!/${dirname(folder)}/{src/**,package.json}`),
    ],
    tempDirName: ".reports/mutation-score/sandboxes",
    cleanTempDir: "always",
    symlinkNodeModules: false,
    disableTypeChecks: false,
    reporters: [process.stdout.isTTY ? "progress" : "progress-append-only"],
    logLevel: "warn",
    warnings: false,
  } as PartialStrykerOptions).runMutationTest();
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { MutantResult } from "@stryker-mutator/api/core";
import { ROOT } from "./settings.js";

const VERSION = 1;

/** By absolute file name: the text that was mutated, and what became of its mutants. */
export type LastRun = Record<string, { source: string; results: MutantResult[] }>;

function pathOf(contract: string): string {
  return join(ROOT, ".reports/mutation-score", `${contract}.json`);
}

export function readLastRun(contract: string): LastRun {
  if (!existsSync(pathOf(contract))) return {};
  const { version, files } = JSON.parse(readFileSync(pathOf(contract), "utf8"));
  return version === VERSION ? files : {};
}

export function writeLastRun(contract: string, files: LastRun): void {
  mkdirSync(dirname(pathOf(contract)), { recursive: true });
  writeFileSync(pathOf(contract), JSON.stringify({ version: VERSION, files }));
}

/** The earlier results, each replaced by its later one if it ran again. */
export function updated(earlier: MutantResult[], later: MutantResult[]): MutantResult[] {
  const keyOf = ({ location: { start, end }, replacement }: MutantResult): string =>
    [start.line, start.column, end.line, end.column, replacement].join();
  const again = new Map(later.map((result) => [keyOf(result), result]));
  return earlier.map((result) => again.get(keyOf(result)) ?? result);
}

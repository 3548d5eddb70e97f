import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { MutantResult } from "@stryker-mutator/api/core";
import { ROOT } from "./settings.js";

export const GOAL = 0.9;

export function isKilled({ status }: MutantResult): boolean {
  return status === "Killed" || status === "Timeout";
}

/** Whatever was neither killed nor message text, so also a mutant that no case reaches. */
export function survivorsOf(results: MutantResult[]): MutantResult[] {
  return results.filter((result) => !isKilled(result) && result.status !== "Ignored");
}

export function scoreOf(results: MutantResult[]): number {
  const killed = results.filter(isKilled).length;
  return killed / (killed + survivorsOf(results).length);
}

function brief(code: string): string {
  const line = code.replace(/\s+/g, " ");
  return line.length > 70 ? `${line.slice(0, 69)}…` : line;
}

function describe({ fileName, location, replacement, status }: MutantResult): string {
  const { start, end } = location;
  const lines = readFileSync(fileName, "utf8")
    .split("\n")
    .slice(start.line - 1, end.line);
  lines.push((lines.pop() as string).slice(0, end.column - 1));
  const original = lines.join("\n").slice(start.column - 1);
  const place = `${relative(ROOT, fileName)}:${start.line}:${start.column}`;
  const note = status === "Survived" ? "" : `  (${status})`;
  return `${place}  ${brief(original)}  →  ${brief(replacement)}${note}`;
}

export function listSurvivors(results: MutantResult[]): string[] {
  return survivorsOf(results)
    .sort(
      (a, b) =>
        a.fileName.localeCompare(b.fileName) || a.location.start.line - b.location.start.line,
    )
    .map(describe);
}

export function summarize(results: MutantResult[]): string {
  const count = (status: string): number => results.filter((one) => one.status === status).length;
  const killed = results.filter(isKilled).length;
  const percent = (Math.floor(scoreOf(results) * 1000) / 10).toFixed(1);
  return (
    `${killed} of ${killed + survivorsOf(results).length} killed (${percent}%), ` +
    `${count("Timeout")} of them by never ending. Not reached: ${count("NoCoverage")}. ` +
    `Left out as message text: ${count("Ignored")}.`
  );
}

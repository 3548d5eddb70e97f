// What each job leaves in .reports, for the page.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Report } from "@portproof/kit";

export interface Graded {
  id: string;
  name: string;
  contract: string;
  release: string;
  counts: Report["counts"];
  /** `optIn`: only a fixture with `strict` or `taskPath` is told of it. */
  findings: { cases: string[]; reason: string; optIn: boolean }[];
}

export interface GraphRuns {
  scenarios: number;
  variants: string[];
  /** `seen` is the first scenario that went wrong. */
  mutants: { name: string; rule: string; seen: string | undefined }[];
}

export interface Comparison {
  ourCases: number;
  theirCases: number;
  mutants: { name: string; mistake: string; rule: string; ours: boolean; theirs: boolean }[];
}

const pathOf = (job: string): string => `.reports/${job}.json`;

export const hasReport = (job: string): boolean => existsSync(pathOf(job));
export const readReport = <T>(job: string): T => JSON.parse(readFileSync(pathOf(job), "utf8"));
export const dropReport = (job: string): void => rmSync(pathOf(job), { force: true });

/** Ends a job's process, which some drivers would keep alive. Only a clean job leaves a report. */
export function finish<T>(job: string, problems: string[], report: T): void {
  const clean = problems.length === 0;
  mkdirSync(".reports", { recursive: true });
  if (clean) writeFileSync(pathOf(job), JSON.stringify(report));
  const lines = [`${clean ? "ok" : "FAIL"} ${job}`, ...problems];
  process.stdout.write(`${lines.join("\n")}\n`, () => process.exit(clean ? 0 : 1));
}

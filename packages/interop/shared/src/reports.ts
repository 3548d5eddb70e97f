// What each job leaves in .reports, for the pages. A job's name is `<part>/<id>`.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const pathOf = (job: string): string => resolve(import.meta.dirname, `../../.reports/${job}.json`);

export const hasReport = (job: string): boolean => existsSync(pathOf(job));
export const readReport = <T>(job: string): T => JSON.parse(readFileSync(pathOf(job), "utf8"));
export const dropReport = (job: string): void => rmSync(pathOf(job), { force: true });

export function saveReport<T>(job: string, report: T): void {
  mkdirSync(dirname(pathOf(job)), { recursive: true });
  writeFileSync(pathOf(job), JSON.stringify(report));
}

/** Ends the process, which some drivers would keep alive. It fails if there are problems. */
export function exitWith(problems: string[]): void {
  const text = problems.map((problem) => `${problem}\n`).join("");
  process.stdout.write(text, () => process.exit(problems.length > 0 ? 1 : 0));
}

/** Ends a job. Only a clean one leaves a report. */
export function finish<T>(job: string, problems: string[], report: T): void {
  if (problems.length === 0) saveReport(job, report);
  exitWith(problems);
}

import { EXIT, print, printJson } from "../output.js";
import { causesOf } from "../reports/causes.js";
import { type ReportFlags, reportWriter } from "../reports/files.js";
import type { RunRecord } from "../reports/record.js";
import { totalsLine } from "../reports/wording.js";
import { type GradingFlags, grade, type Listener } from "./grade.js";
import { exitStatusOf } from "./interruption.js";
import { matrixReport } from "./matrix-report.js";
import { textReport, verdict } from "./text-report.js";

export interface RunFlags extends GradingFlags, ReportFlags {
  mutants?: boolean;
  verbose?: boolean;
  json?: boolean;
}

function toJson({ ok, subjects, matrices }: RunRecord): object {
  return {
    ok,
    subjects: subjects.map(({ results: _results, titles: _titles, ...summary }) => summary),
    results: subjects.flatMap(({ results }) => results),
    causes: subjects.flatMap(({ contract, subject, results }) =>
      causesOf(results).map(({ results: same, ...cause }) => ({
        contract,
        subject,
        ...cause,
        cases: same.map((result) => result.case),
      })),
    ),
    ...(matrices.length > 0 && { mutants: matrices.flatMap(({ mutants }) => mutants) }),
  };
}

/** Returns the exit status. */
export async function run(contract: string | undefined, flags: RunFlags): Promise<number> {
  const writeReports = reportWriter(flags);
  const printer: Listener = {
    subject: (graded) => print(...textReport(graded, flags.verbose === true)),
    matrix: (matrix) => print(...matrixReport(matrix)),
  };
  const matrix = flags.matrix || flags.mutants;
  const record = await grade(contract, { ...flags, matrix }, flags.json ? undefined : printer);
  writeReports(record);
  if (flags.json) printJson(toJson(record));
  else if (record.subjects.length > 1) print(`${verdict(record.ok)}  ${totalsLine(record)}`);
  if (record.interruptedBy) return exitStatusOf(record.interruptedBy);
  return record.ok ? EXIT.ok : EXIT.failed;
}

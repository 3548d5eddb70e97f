import type { CaseResult, Status } from "@portproof/kit";
import { colors } from "../output.js";
import { groupBy } from "../reports/group.js";
import {
  countsLine,
  failuresByCause,
  type Graded,
  listCases,
  notesOf,
  reasonsOf,
  secondsOf,
  verdictWord,
} from "../reports/record.js";

const MARKS: Record<Status, string> = {
  passed: colors.green("✓"),
  failed: colors.red("✗"),
  "known-failure": colors.yellow("!"),
  unsupported: colors.dim("-"),
  skipped: colors.yellow("↓"),
};

export function verdict(ok: boolean): string {
  return (ok ? colors.green : colors.red)(verdictWord(ok));
}

function failureLines(failed: CaseResult[], verbose: boolean): string[] {
  const groups = verbose ? failed.map((result) => [result]) : failuresByCause(failed);
  return groups.flatMap(([first, ...others]) => [
    "",
    `${MARKS.failed} ${first?.message?.replace(/^.*/, (head) => colors.bold(head))}`,
    ...(others.length > 0 ? [`  Also:     ${listCases(others)}`] : []),
  ]);
}

export function textReport(report: Omit<Graded, "titles">, verbose: boolean): string[] {
  const { results } = report;
  const failed = results.filter(({ status }) => status === "failed");
  const rules = [...groupBy(results, ({ rule }) => rule).values()];
  const held = rules.filter(
    (cases) =>
      cases.some(({ status }) => status === "passed") && cases.every(({ failure }) => !failure),
  );
  const seconds = secondsOf(results).toFixed(1);
  return [
    colors.bold(`${report.contract}: ${report.subject}`),
    ...notesOf(results),
    ...(verbose ? results.map((result) => `${MARKS[result.status]} ${result.case}`) : []),
    ...failureLines(failed, verbose),
    ...(failed.length > 0 ? [""] : []),
    ...report.problems.map((problem) => `${MARKS.failed} ${problem}`),
    ...reasonsOf(results).map(({ status, text }) => `${MARKS[status]} ${text}`),
    `${verdict(report.ok)}  ${held.length}/${rules.length} rules held; cases: ${countsLine(report.counts)} (${seconds} s)`,
    "",
  ];
}

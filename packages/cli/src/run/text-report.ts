import { groupBy } from "@portproof/core";
import type { CaseResult, Report, Status } from "@portproof/kit";
import { STATUSES } from "@portproof/kit/internal";
import { colors, plural } from "../output.js";

const MARKS: Record<Status, string> = {
  passed: colors.green("✓"),
  failed: colors.red("✗"),
  "known-failure": colors.yellow("!"),
  unsupported: colors.dim("-"),
  skipped: colors.yellow("↓"),
};

function listed(results: CaseResult[], most = 6): string {
  const more = results.length > most ? ` and ${results.length - most} more` : "";
  return `${results
    .slice(0, most)
    .map((result) => result.case)
    .join(", ")}${more}`;
}

/** Failures with one cause are told once: a broken rule, or one crash that many cases met. */
function causeOf({ rule, failure }: CaseResult): string {
  return failure?.kind === "assertion" ? rule : `${failure?.kind} ${failure?.summary}`;
}

function failureLines(failed: CaseResult[], verbose: boolean): string[] {
  const groups = groupBy(failed, (result) => (verbose ? result.case : causeOf(result)));
  return [...groups.values()].flatMap(([first, ...others]) => [
    "",
    `${MARKS.failed} ${first?.message?.replace(/^.*/, (head) => colors.bold(head))}`,
    ...(others.length > 0 ? [`  Also:     ${listed(others)}`] : []),
  ]);
}

function reasonLines(results: CaseResult[], status: Status): string[] {
  const matching = results.filter((result) => result.status === status);
  return [...groupBy(matching, ({ message }) => message)].map(([message, same]) => {
    const rules = [...new Set(same.map(({ rule }) => rule))].join(", ");
    const which = same.length > 2 ? `${plural(same.length, "case")} of ${rules}` : listed(same);
    return `${MARKS[status]} ${status} (${message}): ${which}`;
  });
}

function countsLine(counts: Record<Status, number>): string {
  return STATUSES.filter((status) => counts[status] > 0 || ["passed", "failed"].includes(status))
    .map((status) => `${counts[status]} ${status}`)
    .join(", ");
}

export function textReport(report: Report, verbose: boolean): string[] {
  const { results } = report;
  const failed = results.filter(({ status }) => status === "failed");
  const rules = [...groupBy(results, ({ rule }) => rule).values()];
  const held = rules.filter(
    (cases) =>
      cases.some(({ status }) => status === "passed") && cases.every(({ failure }) => !failure),
  );
  const seconds = (results.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000).toFixed(1);
  const verdict = report.ok ? colors.green("PASS") : colors.red("FAIL");
  return [
    colors.bold(`${report.contract}: ${report.subject}`),
    ...new Set(results.flatMap(({ notes = [] }) => notes)),
    ...(verbose ? results.map((result) => `${MARKS[result.status]} ${result.case}`) : []),
    ...failureLines(failed, verbose),
    ...(failed.length > 0 ? [""] : []),
    ...report.problems.map((problem) => `${MARKS.failed} ${problem}`),
    ...reasonLines(results, "known-failure"),
    ...reasonLines(results, "skipped"),
    ...reasonLines(results, "unsupported"),
    `${verdict}  ${held.length}/${rules.length} rules held; cases: ${countsLine(report.counts)} (${seconds} s)`,
    "",
  ];
}

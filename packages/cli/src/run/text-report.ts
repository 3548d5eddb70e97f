import type { CaseResult, Status } from "@portproof/kit";
import { colors, plural } from "../output.js";
import { causeLine, causesOf } from "../reports/causes.js";
import { groupBy } from "../reports/group.js";
import type { Graded } from "../reports/record.js";
import {
  countsLine,
  listCases,
  notesOf,
  reasonsOf,
  secondsOf,
  verdictWord,
} from "../reports/wording.js";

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
  const groups = causesOf(failed).flatMap(({ results }) =>
    verbose ? results.map((result) => [result]) : [results],
  );
  return groups.flatMap(([first, ...others]) => [
    "",
    `${MARKS.failed} ${first?.message?.replace(/^.*/, (head) => colors.bold(head))}`,
    ...(others.length > 0 ? [`  Also:     ${listCases(others)}`] : []),
  ]);
}

function standingOf(cases: CaseResult[]): string {
  const has = (status: Status): boolean => cases.some((one) => one.status === status);
  if (has("failed") || has("known-failure")) return "broken";
  if (has("passed")) return cases[0]?.builtIn ? "built in" : "held";
  return has("skipped") ? "skipped" : "not supported";
}

function rulesLine(results: CaseResult[]): string {
  const standings = [...groupBy(results, ({ rule }) => rule).values()].map(standingOf);
  const count = (standing: string): number => standings.filter((one) => one === standing).length;
  const others = ["broken", "not supported", "skipped", "built in"]
    .filter((standing) => count(standing) > 0)
    .map((standing) => `, ${count(standing)} ${standing}`);
  return `${plural(count("held"), "rule")} held${others.join("")}`;
}

export function textReport(report: Omit<Graded, "titles">, verbose: boolean): string[] {
  const { results } = report;
  const failed = results.filter(({ status }) => status === "failed");
  const seconds = secondsOf(results).toFixed(1);
  return [
    colors.bold(`${report.contract}: ${report.subject}`),
    ...causesOf(results).map((cause, at) => `${at + 1}. ${causeLine(cause)}`),
    ...notesOf(results),
    ...(verbose
      ? results.map(
          (result) =>
            `${MARKS[result.status]} ${result.case}${result.builtIn ? " (built in)" : ""}`,
        )
      : []),
    ...failureLines(failed, verbose),
    ...(failed.length > 0 ? [""] : []),
    ...report.problems.map((problem) => `${MARKS.failed} ${problem}`),
    ...reasonsOf(results).map(({ status, text }) => `${MARKS[status]} ${text}`),
    `${verdict(report.ok)}  ${rulesLine(results)}; cases: ${countsLine(report.counts)} (${seconds} s)`,
    "",
  ];
}

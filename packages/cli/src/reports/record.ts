import type { CaseResult, Counts, MutantResult, Report, Status } from "@portproof/kit";
import { harmlessThroughout, STATUSES } from "@portproof/kit/internal";
import { groupBy } from "./group.js";

export interface Graded extends Omit<Report, "throwIfFailed"> {
  /** The promise of each rule that ran, by its id. */
  titles: Record<string, string>;
}

export interface Matrix {
  contract: string;
  rules: { id: string; builtIn: boolean }[];
  mutants: MutantResult[];
}

/** What every report is a view of. Its text has been through `scrubbed`. */
export interface RunRecord {
  ok: boolean;
  subjects: Graded[];
  matrices: Matrix[];
  interruptedBy?: NodeJS.Signals | undefined;
}

// A variable's value may happen to be one of our own words, such as "source".
const IDS = ["contract", "rule", "case", "status", "kind", "id", "target"];

/** A copy as plain data, with no secret and no character that a terminal or XML would mind. */
export function scrubbed<T>(value: T): T {
  const wellFormed = (_: string, inner: unknown): unknown =>
    typeof inner === "string" ? inner.toWellFormed().replace(/[\ufffe\uffff]/g, "\ufffd") : inner;
  return JSON.parse(JSON.stringify(harmlessThroughout(value, IDS), wellFormed));
}

export function oneLine(text: string): string {
  return text.replace(/[\n\u2028\u2029]/g, "\\n");
}

export function verdictWord(ok: boolean): string {
  return ok ? "PASS" : "FAIL";
}

export function countsLine(counts: Counts): string {
  const own = STATUSES.filter(
    (status) => counts[status] > 0 || ["passed", "failed"].includes(status),
  )
    .map((status) => `${counts[status]} ${status}`)
    .join(", ");
  return counts.builtIn > 0 ? `${own}; ${counts.builtIn} built-in, on portproof's own code` : own;
}

export function totalsLine({ subjects, matrices }: RunRecord): string {
  const mutants = matrices.flatMap((matrix) => matrix.mutants);
  const caught = mutants.filter((mutant) => mutant.caught).length;
  const passing = `${subjects.filter(({ ok }) => ok).length} of ${subjects.length} subjects pass`;
  return matrices.length > 0
    ? `${passing}, ${caught} of ${mutants.length} mutants caught`
    : passing;
}

export function secondsOf(results: readonly CaseResult[]): number {
  return results.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000;
}

/** Failures with one cause are told once: a broken rule, or one crash that many cases met. */
export function failuresByCause(results: readonly CaseResult[]): CaseResult[][] {
  const causeOf = ({ rule, failure }: CaseResult): string =>
    failure?.kind === "assertion" ? rule : `${failure?.kind} ${failure?.summary}`;
  const failed = results.filter(({ status }) => status === "failed");
  return [...groupBy(failed, causeOf).values()];
}

export function listCases(results: readonly CaseResult[], most = 6): string {
  const ids = results.slice(0, most).map((result) => result.case);
  return ids.join(", ") + (results.length > most ? ` and ${results.length - most} more` : "");
}

/** The cases that neither passed nor failed, in a line for each reason. */
export function reasonsOf(results: readonly CaseResult[]): { status: Status; text: string }[] {
  return (["known-failure", "skipped", "unsupported"] as const).flatMap((status) => {
    const matching = results.filter((result) => result.status === status);
    return [...groupBy(matching, ({ message }) => message)].map(([message, same]) => {
      const rules = [...new Set(same.map(({ rule }) => rule))].join(", ");
      const each = same.length <= 2 || status === "known-failure";
      const which = each ? listCases(same, same.length) : `${same.length} cases of ${rules}`;
      return { status, text: oneLine(`${status} (${message}): ${which}`) };
    });
  });
}

export function notesOf(results: readonly CaseResult[]): string[] {
  return [...new Set(results.flatMap(({ notes = [] }) => notes))];
}

// The phrases that every report shares.
import type { CaseResult, Counts, Status } from "@portproof/kit";
import { STATUSES } from "@portproof/kit/internal";
import { groupBy } from "./group.js";
import type { RunRecord } from "./record.js";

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

import type { CaseResult, FailureKind } from "@portproof/kit";
import { EXIT, print, printJson } from "./output.js";
import { type Graded, oneLine } from "./reports/record.js";
import { type GradingFlags, grade } from "./run/grade.js";

const REASON_LENGTH = 160;

interface Baseline {
  contract: string;
  subject: string;
  knownFailures: Record<string, string>;
  skip: Record<string, string>;
  /** What would keep the run red, whatever is listed. */
  problems: string[];
}

function entryOf({ case: id, status, message, failure }: CaseResult): [string, string] {
  if (status === "known-failure" && message) return [id, message];
  const reason = oneLine(failure?.summary.trim() || "fails");
  return [
    id,
    reason.length > REASON_LENGTH ? `${reason.slice(0, REASON_LENGTH).toWellFormed()}…` : reason,
  ];
}

/** Lists cases and never whole rules, so that a rule's other cases stay guarded. */
function baselineOf({ contract, subject, results, counts, problems }: Graded): Baseline {
  const ofKind = (...kinds: FailureKind[]): CaseResult[] =>
    results.filter(({ failure }) => failure && kinds.includes(failure.kind));
  const stale = ofKind("stale-known-failure");
  const nothingPasses = counts.passed + stale.length === 0 && problems.length === 0;
  return {
    contract,
    subject,
    knownFailures: Object.fromEntries(
      ofKind("assertion", "error", "timeout", "setup", "cleanup", "unhandled").map(entryOf),
    ),
    // A known failure still runs, and these would take the test runner down with them.
    skip: Object.fromEntries(ofKind("crash").map(entryOf)),
    problems: nothingPasses ? ["Nothing passed, and such a run always fails."] : problems,
  };
}

function baselineLines({ contract, subject, knownFailures, skip }: Baseline): string[] {
  const member = (name: string, reasons: object): string =>
    `${name}: ${JSON.stringify(reasons, null, 2)},`;
  return [
    `// ${contract}: ${subject}`,
    member("knownFailures", knownFailures),
    ...(Object.keys(skip).length > 0 ? [member("skip", skip)] : []),
  ];
}

/** Returns the exit status: 0 if the run will pass once the printed members are in the fixture. */
export async function knownFailures(
  contract: string,
  flags: GradingFlags & { json?: boolean },
): Promise<number> {
  const subjects = (await grade(contract, flags)).subjects.map(baselineOf);
  const problems = subjects.flatMap((one) =>
    one.problems.map((text) => `${one.subject}: ${text}\n`),
  );
  const ok = problems.length === 0;
  if (flags.json) printJson({ ok, subjects });
  else print(...subjects.flatMap(baselineLines));
  process.stderr.write(problems.join(""));
  return ok ? EXIT.ok : EXIT.failed;
}

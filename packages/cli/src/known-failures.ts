import type { CaseResult, Failure, FailureKind } from "@portproof/kit";
import { clip } from "@portproof/kit/internal";
import { EXIT, print, printJson } from "./output.js";
import type { Graded } from "./reports/record.js";
import { oneLine } from "./reports/wording.js";
import { type GradingFlags, grade } from "./run/grade.js";
import { exitStatusOf } from "./run/interruption.js";

const REASON_LENGTH = 160;

interface Baseline {
  contract: string;
  subject: string;
  knownFailures: Record<string, string>;
  skip: Record<string, string>;
  /** What would keep the run red, whatever is listed. */
  problems: string[];
}

/** An assertion's summary is the promise, which alone would read as the opposite of the truth. */
function whatWentWrong({ kind, summary, thrown, difference, expected, actual }: Failure): string {
  if (kind !== "assertion") return summary;
  if (thrown) return `A call threw ${thrown}`;
  if (difference) return `Wrong answer ${difference}`;
  if (expected === undefined) return `It is not so that: ${summary}`;
  return `Got ${clip(`${actual}`, REASON_LENGTH / 2)}, expected ${expected}`;
}

function entryOf({ case: id, status, message, failure }: CaseResult): [string, string] {
  if (status === "known-failure" && message) return [id, message];
  const reason = oneLine(failure ? whatWentWrong(failure) : "fails");
  return [id, clip(reason, REASON_LENGTH)];
}

/** Lists cases and never whole rules, so that a rule's other cases stay guarded. */
function baselineOf({ contract, subject, results, counts, problems }: Graded): Baseline {
  const ofKind = (...kinds: FailureKind[]): CaseResult[] =>
    results.filter(({ failure }) => failure && kinds.includes(failure.kind));
  const stale = ofKind("stale-known-failure");
  const fresh = ofKind("assertion", "error", "timeout", "setup", "cleanup", "unhandled");
  const nothingPasses = counts.passed + stale.length === 0 && problems.length === 0;
  return {
    contract,
    subject,
    // A known race stays listed when it does not show.
    knownFailures: Object.fromEntries(
      results.filter((one) => one.status === "known-failure" || fresh.includes(one)).map(entryOf),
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
  contract: string | undefined,
  flags: GradingFlags & { json?: boolean },
): Promise<number> {
  const record = await grade(contract, flags);
  // Half a list would look like a whole one.
  if (record.interruptedBy) return exitStatusOf(record.interruptedBy);
  const subjects = record.subjects.map(baselineOf);
  const problems = subjects.flatMap((one) =>
    one.problems.map((text) => `${one.subject}: ${text}\n`),
  );
  const ok = problems.length === 0;
  if (flags.json) printJson({ ok, subjects });
  else print(...subjects.flatMap(baselineLines));
  process.stderr.write(problems.join(""));
  return ok ? EXIT.ok : EXIT.failed;
}

import type { Contract } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { type CaseResult, type Counts, countsOf, Grader, type GradingOptions } from "./grade.js";
import type { PlanOptions } from "./plan.js";
import { openSession, type Session } from "./session.js";

export interface Report {
  contract: string;
  subject: string;
  seed: number;
  /** Nothing failed, and something of the subject's passed. */
  ok: boolean;
  results: CaseResult[];
  counts: Counts;
  /** What fails the run outside any case, such as an `afterAll` that threw. */
  problems: string[];
  /** Throws an error that holds every failure, unless the report is `ok`. */
  throwIfFailed(): void;
}

export interface RunOptions extends PlanOptions, Pick<GradingOptions, "noSkips"> {
  onResult?(result: CaseResult): void;
}

export async function gradeSession(
  session: Session,
  { onResult, ...options }: GradingOptions & Pick<RunOptions, "onResult">,
): Promise<Report> {
  const { contract, subject, seed, cases, concurrency } = session.plan;
  const grader = new Grader(session, options);
  let problems: string[];
  try {
    if (concurrency > 1) void grader.runAhead(cases);
    for (const planned of cases) {
      const result = await grader.grade(planned);
      onResult?.(result);
    }
  } finally {
    problems = await grader.finish();
  }
  const { results } = grader;
  const failures = results.filter(({ status }) => status === "failed");
  const faults = [...failures.map(({ message }) => message), ...problems];
  return {
    contract,
    subject,
    seed,
    ok: faults.length === 0,
    results,
    counts: countsOf(results),
    problems,
    throwIfFailed() {
      if (faults.length === 0) return;
      throw new Error([`${subject} fails the ${contract} contract.`, ...faults].join("\n\n"));
    },
  };
}

/** Grades a fixture without a test runner. It rejects only when the fixture cannot be used. */
export async function runContract<S extends Shape, A extends S["adapter"]>(
  contract: Contract<S>,
  fixture: Fixture<S, A>,
  options: RunOptions = {},
): Promise<Report> {
  const session = openSession(contract, fixture as Fixture<S>, options);
  const rerun = (id: string): string =>
    `runContract(contract, fixture, { rules: ["${id}"], seed: ${session.plan.seed} })`;
  return gradeSession(session, { ...options, rerun });
}

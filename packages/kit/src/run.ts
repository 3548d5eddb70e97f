import type { Contract } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { type CaseResult, Grader, STATUSES, type Status } from "./grade.js";
import type { PlanOptions } from "./plan.js";
import { openSession, type Session } from "./session.js";

export interface Report {
  contract: string;
  subject: string;
  seed: number;
  /** Nothing failed, and something passed. */
  ok: boolean;
  results: CaseResult[];
  counts: Record<Status, number>;
  /** What fails the run outside any case, such as an `afterAll` that threw. */
  problems: string[];
  /** Throws an error that holds every failure, unless the report is `ok`. */
  throwIfFailed(): void;
}

export interface RunOptions extends PlanOptions {
  onResult?(result: CaseResult): void;
}

export async function gradeSession(
  session: Session,
  rerun: (caseId: string) => string,
  onResult?: RunOptions["onResult"],
): Promise<Report> {
  const grader = new Grader(session, rerun);
  let problems: string[];
  try {
    for (const planned of session.plan.cases) {
      const result = await grader.grade(planned);
      onResult?.(result);
    }
  } finally {
    problems = await grader.finish();
  }
  const { results } = grader;
  const withStatus = (status: Status): CaseResult[] => results.filter((r) => r.status === status);
  const counts = Object.fromEntries(STATUSES.map((status) => [status, withStatus(status).length]));
  const faults = [...withStatus("failed").map(({ message }) => message), ...problems];
  const { contract, subject, seed } = session.plan;
  return {
    contract,
    subject,
    seed,
    ok: faults.length === 0,
    results,
    counts: counts as Record<Status, number>,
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
  return gradeSession(session, rerun, options.onResult);
}

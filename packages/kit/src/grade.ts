import type { Outcome } from "./execute.js";
import type { Failure } from "./failure.js";
import { failureMessage } from "./message.js";
import type { PlannedCase } from "./plan.js";
import type { Session } from "./session.js";
import { harmless } from "./show.js";

export const STATUSES = ["passed", "failed", "known-failure", "unsupported", "skipped"] as const;
export type Status = (typeof STATUSES)[number];

export interface CaseResult {
  contract: string;
  subject: string;
  rule: string;
  /** The whole id, such as `SRCH-03/k-zero`. */
  case: string;
  status: Status;
  /** The failure in full, the reason for a skip or a known failure, or the missing capability. */
  message?: string;
  failure?: Failure;
  notes?: string[];
  durationMs: number;
}

type Verdict = Pick<CaseResult, "status" | "message" | "failure">;

/** Gives each case one of the five statuses. */
export class Grader {
  readonly results: CaseResult[] = [];
  readonly #session: Session;
  readonly #rerun: (caseId: string) => string;
  readonly #outcomesByKnownId = new Map<string, Outcome[]>();

  /** `rerun` says how to run one case again. */
  constructor(session: Session, rerun: (caseId: string) => string) {
    this.#session = session;
    this.#rerun = rerun;
  }

  async grade(planned: PlannedCase): Promise<CaseResult> {
    const started = performance.now();
    const outcome = await this.#session.execute(planned);
    const { contract, subject } = this.#session.plan;
    const result: CaseResult = {
      contract,
      subject,
      rule: planned.rule,
      case: planned.id,
      ...this.#verdict(planned, outcome),
      ...(outcome.notes && { notes: outcome.notes }),
      durationMs: Math.round(performance.now() - started),
    };
    this.results.push(result);
    return result;
  }

  /** Closes the session, and returns what fails the run without failing a case. */
  async finish(): Promise<string[]> {
    const problems = await this.#session.close();
    // A test runner's filter may have picked a single unsupported case, which is no fault.
    const ranAll = this.results.length >= this.#session.plan.cases.length;
    const judged = this.results.some(({ status }) => status === "passed" || status === "failed");
    if (ranAll && !judged) {
      problems.push("Nothing passed: every case was unsupported, skipped or a known failure.");
    }
    return problems;
  }

  #verdict(planned: PlannedCase, outcome: Outcome): Verdict {
    const { known } = planned;
    const stale = known && this.#isStale(known, outcome);
    const failure: Failure | undefined = stale
      ? { kind: "stale-known-failure", summary: `${known.id} is in knownFailures, but passes` }
      : outcome.failure;
    if (failure && known && !stale) {
      return { status: "known-failure", message: harmless(known.reason), failure };
    }
    if (failure) {
      const message = failureMessage(planned, failure, this.#rerun(stale ? known.id : planned.id));
      return { status: "failed", message, failure };
    }
    if (outcome.skipped) return { status: "skipped", message: harmless(outcome.skipped) };
    if (outcome.unsupported) {
      return { status: "unsupported", message: `needs ${outcome.unsupported}` };
    }
    return { status: "passed" };
  }

  /** An entry that names a whole rule holds while any of its cases fails, so the last one decides. */
  #isStale(known: NonNullable<PlannedCase["known"]>, outcome: Outcome): boolean {
    const outcomes = [...(this.#outcomesByKnownId.get(known.id) ?? []), outcome];
    this.#outcomesByKnownId.set(known.id, outcomes);
    return (
      outcomes.length === known.cases &&
      outcomes.every(({ failure, skipped }) => !failure && !skipped) &&
      outcomes.some(({ unsupported }) => !unsupported)
    );
  }
}

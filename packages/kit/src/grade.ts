import { performance } from "node:perf_hooks";
import pLimit from "p-limit";
import type { Outcome } from "./execute.js";
import type { Failure } from "./failure.js";
import { KnownFailures } from "./known-failures.js";
import { failureMessage } from "./message.js";
import type { PlannedCase } from "./plan.js";
import type { Session } from "./session.js";
import { printable } from "./show.js";

export const STATUSES = ["passed", "failed", "known-failure", "unsupported", "skipped"] as const;
export type Status = (typeof STATUSES)[number];

export interface CaseResult {
  contract: string;
  subject: string;
  rule: string;
  /** The whole id, such as `SRCH-03/k-zero`. */
  case: string;
  status: Status;
  /** It tests portproof's own code on top of the subject, so its pass is not the subject's. */
  builtIn?: true;
  /** The failure in full, the reason for a skip or a known failure, or the missing capability. */
  message?: string;
  failure?: Failure;
  notes?: string[];
  durationMs: number;
}

/** `passed` counts the subject's own passes, and `builtIn` those of portproof's code. */
export type Counts = Record<Status | "builtIn", number>;

export function countedAs({ status, builtIn }: CaseResult): keyof Counts {
  return builtIn && status === "passed" ? "builtIn" : status;
}

export function countsOf(results: readonly CaseResult[]): Counts {
  const counts = Object.fromEntries([...STATUSES, "builtIn"].map((name) => [name, 0])) as Counts;
  for (const result of results) counts[countedAs(result)]++;
  return counts;
}

export interface GradingOptions {
  /** Says how to run one case again. */
  rerun(caseId: string): string;
  /** A skipped case fails the run, unless only a pinned rule set left it out. */
  noSkips?: boolean | undefined;
}

type Verdict = Pick<CaseResult, "status" | "message" | "failure">;
type Timed = Outcome & { durationMs: number };

/** Gives each case one of the five statuses. It runs once, however often it is asked for. */
export class Grader {
  readonly #session: Session;
  readonly #options: GradingOptions;
  readonly #limit: ReturnType<typeof pLimit>;
  readonly #known = new KnownFailures();
  readonly #outcomes = new Map<string, Promise<Timed>>();
  readonly #results = new Map<string, CaseResult>();
  readonly #forbiddenSkips: CaseResult[] = [];

  constructor(session: Session, options: GradingOptions) {
    this.#session = session;
    this.#options = options;
    this.#limit = pLimit(session.plan.concurrency);
  }

  get results(): CaseResult[] {
    return [...this.#results.values()];
  }

  /** Runs cases ahead of their grading, as many at once as the plan allows. */
  async runAhead(cases: readonly PlannedCase[]): Promise<void> {
    await Promise.allSettled(cases.map((planned) => this.#outcomeOf(planned)));
  }

  async grade(planned: PlannedCase): Promise<CaseResult> {
    const outcome = await this.#outcomeOf(planned);
    const result = this.#results.get(planned.id) ?? this.#resultOf(planned, outcome);
    this.#results.set(planned.id, result);
    return result;
  }

  /** Closes the session, and returns what fails the run without failing a case. */
  async finish(): Promise<string[]> {
    await Promise.allSettled(this.#outcomes.values());
    const problems = await this.#session.close();
    const { passed, failed, builtIn } = countsOf(this.results);
    // A filter may have picked a single unsupported or built-in case, which is no fault.
    const { cases, whole } = this.#session.plan;
    const ranAll = this.#results.size >= cases.length;
    if (ranAll && passed + failed === 0 && (whole || builtIn === 0)) {
      problems.push(
        builtIn > 0
          ? "Nothing of the subject's passed: the cases that held test portproof's own code."
          : "Nothing passed: every case was unsupported, skipped or a known failure.",
      );
    }
    const skips = this.#forbiddenSkips.map((one) => `\n  ${one.case}: ${one.message}`);
    if (skips.length > 0) problems.push(`No case may be skipped, but these were:${skips.join("")}`);
    return problems;
  }

  #outcomeOf(planned: PlannedCase): Promise<Timed> {
    const run = async (): Promise<Timed> => {
      const started = performance.now();
      const outcome = await this.#session.execute(planned);
      return { ...outcome, durationMs: Math.round(performance.now() - started) };
    };
    const outcome = this.#outcomes.get(planned.id) ?? this.#limit(run);
    this.#outcomes.set(planned.id, outcome);
    return outcome;
  }

  #resultOf(planned: PlannedCase, outcome: Timed): CaseResult {
    const { contract, subject } = this.#session.plan;
    const verdict = this.#verdict(planned, outcome);
    const notes = [...(outcome.notes ?? [])];
    if (verdict.status === "known-failure" && planned.known?.id === planned.rule) {
      notes.push(
        `The entry for ${planned.rule} in knownFailures absorbed ${planned.id}. List the case, so that the rule's other cases stay guarded.`,
      );
    }
    const result: CaseResult = {
      contract,
      subject,
      rule: planned.rule,
      case: planned.id,
      ...(planned.builtIn && { builtIn: true }),
      ...verdict,
      ...(notes.length > 0 && { notes }),
      durationMs: outcome.durationMs,
    };
    const skipped = result.status === "skipped" && !outcome.pinnedOut;
    if (skipped && this.#options.noSkips) this.#forbiddenSkips.push(result);
    return result;
  }

  #verdict(planned: PlannedCase, outcome: Outcome): Verdict {
    const { known } = planned;
    const failed = (failure: Failure, id: string): Verdict => ({
      status: "failed",
      message: failureMessage(planned, failure, this.#options.rerun(id)),
      failure,
    });
    if (known && this.#known.isStale(known, outcome)) {
      const summary = `${known.id} is in knownFailures, but passes`;
      return failed({ kind: "stale-known-failure", summary }, known.id);
    }
    const { failure, skipped, unsupported } = outcome;
    if (failure && known)
      return { status: "known-failure", message: printable(known.reason), failure };
    if (failure) return failed(failure, planned.id);
    if (skipped) return { status: "skipped", message: printable(skipped) };
    if (unsupported) return { status: "unsupported", message: `needs ${unsupported}` };
    if (known?.id === planned.id) {
      outcome.notes = [
        ...(outcome.notes ?? []),
        `${planned.id} did not fail this time. It depends on chance, so that is no proof of a fix.`,
      ];
      return { status: "known-failure", message: printable(known.reason) };
    }
    return { status: "passed" };
  }
}

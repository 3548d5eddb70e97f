// What every test runner's binding shares.
import type { Contract } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { type CaseResult, countedAs, Grader } from "./grade.js";
import type { PlannedCase } from "./plan.js";
import { openSession } from "./session.js";
import { UsageError } from "./suggest.js";

// The engine enforces the time limits itself, and cleans up after them. A runner's would not.
export const NO_LIMIT = 2 ** 31 - 1;

/** The stack would only point into the engine, and bury the message. */
function bare(message: string): Error {
  const error = new Error(message);
  error.name = "ContractFailure";
  error.stack = `${error.name}: ${message}`;
  return error;
}

export function requireName(name: unknown): void {
  if (typeof name === "string") return;
  throw new UsageError('A suite takes a name and then a fixture: ("MyAdapter", { create }).');
}

export function noSkipsAsked(): boolean {
  return !["", "0", "false"].includes(process.env.PORTPROOF_NO_SKIPS?.toLowerCase() ?? "");
}

export function testName({ id, title }: PlannedCase): string {
  return `${id}: ${title}`;
}

/** Why a runner should show the case as not run, if it should. */
export function skipNote(result: CaseResult): string | undefined {
  const counted = countedAs(result);
  if (counted === "builtIn") return "built-in: it held, but tests portproof's own code";
  return ["passed", "failed"].includes(counted) ? undefined : `${counted}: ${result.message}`;
}

/** One contract's cases on one fixture, as the tests of a runner. */
export class Suite<S extends Shape> {
  readonly cases: readonly PlannedCase[];
  readonly #grader: Grader;
  readonly #concurrent: boolean;
  #finished: Promise<string[]> | undefined;

  constructor(
    contract: Contract<S>,
    name: string,
    fixture: Fixture<S>,
    rerun: (namePattern: string) => string,
  ) {
    const session = openSession(contract, fixture, { name });
    this.cases = session.plan.cases;
    this.#concurrent = session.plan.concurrency > 1;
    this.#grader = new Grader(session, {
      rerun: (id) => rerun(`${id}${id.includes("/") ? ":" : "/"}`),
      noSkips: noSkipsAsked(),
    });
  }

  /** Cases that run side by side all do so within one test, where no hook can come between. */
  async grade(planned: PlannedCase, selected: () => readonly PlannedCase[]): Promise<CaseResult> {
    if (this.#concurrent) await this.#grader.runAhead(selected());
    return this.#grader.grade(planned);
  }

  /** Prints what a runner would not show, and throws if the case failed. */
  report(result: CaseResult): void {
    for (const note of result.notes ?? []) console.info(note);
    if (result.status === "failed") throw bare(result.message ?? "");
  }

  async finish(): Promise<void> {
    this.#finished ??= this.#grader.finish();
    const problems = await this.#finished;
    if (problems.length > 0) throw bare(problems.join("\n"));
  }
}

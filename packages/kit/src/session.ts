import { setMaxListeners } from "node:events";
import { tmpdir } from "node:os";
import { capabilitiesOf, dependsOnAdapter, settlingCapability } from "./capabilities.js";
import type { Case, Check, Contract } from "./contract.js";
import { nextTurn, withinLimit } from "./deadline.js";
import { executeCase, INTERRUPTED, type Outcome } from "./execute.js";
import { type Failure, failureFrom } from "./failure.js";
import type { Fixture, Shape } from "./fixture.js";
import {
  leftOut,
  type Plan,
  type PlannedCase,
  type PlanOptions,
  planRun,
  type Run,
  unmetNeeds,
} from "./plan.js";
import { remoteOf } from "./remote.js";
import { forgetSecretVariables } from "./secrets.js";
import { showError } from "./show.js";
import { watchStrays } from "./strays.js";
import { validateFixture } from "./validate.js";

/** Runs the cases of one plan. No method rejects for the adapter's faults. */
export interface Session {
  readonly plan: Plan;
  execute(planned: PlannedCase): Promise<Outcome>;
  /** Ends the cases that are running, with their clean-up, and skips the rest. */
  interrupt(): void;
  /** Returns what went wrong outside any case. */
  close(): Promise<string[]>;
}

export interface SessionOptions extends PlanOptions {
  /** Told of each call just before it is made. Printing them all slows a run. */
  onCall?(text: string): void;
  /** Where the cases' temporary folders go. */
  tmpRoot?: string;
}

class LocalSession<S extends Shape> implements Session {
  readonly plan: Plan;
  readonly #run: Run<S>;
  readonly #options: SessionOptions;
  readonly #shared = new Map<string, Promise<unknown>>();
  readonly #problems: string[] = [];
  readonly #interruption = new AbortController();
  #started: Promise<Failure | undefined> | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(contract: Contract<S>, fixture: Fixture<S>, options: SessionOptions) {
    forgetSecretVariables();
    const capabilities = validateFixture(contract, fixture);
    this.plan = planRun({ contract, fixture, capabilities }, options);
    const { tmpRoot = tmpdir() } = options;
    const { seed, budgetMs } = this.plan;
    const interruption = this.#interruption.signal;
    setMaxListeners(0, interruption);
    this.#run = { contract, fixture, capabilities, seed, budgetMs, tmpRoot, interruption };
    this.#options = options;
  }

  async execute(planned: PlannedCase): Promise<Outcome> {
    const { contract, fixture, interruption } = this.#run;
    if (interruption.aborted) return { skipped: INTERRUPTED };
    const rule = contract.rules.find(({ id }) => id === planned.rule);
    const one = rule?.cases.find(({ id }) => id === planned.id) as Case<S>;
    const skipped = leftOut(fixture, planned.rule, one);
    // What the adapter itself declares is known only once the session has started.
    const asksAdapter = dependsOnAdapter(contract, fixture);
    if (asksAdapter && !skipped) {
      const failure = await this.#start(planned.timeoutMs);
      if (failure) return { failure };
      if (interruption.aborted) return { skipped: INTERRUPTED };
    }
    const known = !asksAdapter || !skipped;
    const unmet = known ? unmetNeeds(this.#run, one) : [];
    unmet.push(...one.tags.flatMap((tag) => remoteOf(fixture)?.lacks[tag] ?? []));
    if (unmet.length > 0) return { unsupported: [...new Set(unmet)].join(", ") };
    if (skipped) return skipped;
    const failure = await this.#start(planned.timeoutMs);
    if (failure) return { failure };
    const outcome = await this.#execute(planned.id, one.check, planned.timeoutMs);
    const capability = outcome.failure && settlingCapability(this.#run, one, outcome.failure);
    if (outcome.failure && capability) outcome.failure.capability = capability;
    return outcome;
  }

  interrupt(): void {
    this.#interruption.abort();
  }

  async close(): Promise<string[]> {
    if (!this.#started) return [];
    this.#started = undefined;
    await withinLimit(this.plan.hookTimeoutMs, () => this.#run.fixture.afterAll?.()).catch(
      (error: unknown) => this.#problems.push(`afterAll failed: ${showError(error)}`),
    );
    await nextTurn();
    this.#stopWatching?.();
    return this.#problems.splice(0);
  }

  #start(timeoutMs: number): Promise<Failure | undefined> {
    this.#started ??= (async () => {
      this.#stopWatching = watchStrays((error) => this.#stray("outside any case", error));
      try {
        await withinLimit(this.plan.hookTimeoutMs, () => this.#run.fixture.beforeAll?.());
      } catch (error) {
        return failureFrom(error, "setup", "beforeAll failed:");
      }
      return this.#readDeclared(timeoutMs);
    })();
    return this.#started;
  }

  async #readDeclared(timeoutMs: number): Promise<Failure | undefined> {
    const { contract, fixture } = this.#run;
    if (!dependsOnAdapter(contract, fixture)) return undefined;
    let read = false;
    const check = async (t: Check<S>): Promise<void> => {
      this.#run.capabilities = capabilitiesOf(contract, fixture, t.unwrap(await t.create()));
      read = true;
    };
    const { failure } = await this.#execute("reading the capabilities", check, timeoutMs);
    // A faulty dispose is reported by the cases, which can run now.
    return read || !failure ? undefined : { ...failure, kind: "setup" };
  }

  async #execute(id: string, check: Case<S>["check"], timeoutMs: number): Promise<Outcome> {
    if (this.#run.interruption.aborted) return { skipped: INTERRUPTED };
    const remote = remoteOf(this.#run.fixture);
    const failure = await remote?.beforeCase();
    if (failure) return { failure };
    const outcome = await executeCase(this.#run, {
      check,
      timeoutMs,
      onCall: this.#options.onCall,
      onLateStray: (error) => this.#stray(`after ${id} had ended`, error),
      once: <T>(key: string, work: () => Promise<T>) => {
        if (!this.#shared.has(key)) this.#shared.set(key, work());
        return this.#shared.get(key) as Promise<T>;
      },
    });
    return remote ? remote.afterCase(outcome) : outcome;
  }

  #stray(when: string, error: unknown): void {
    const problem = `Nothing handled this, ${when}: ${showError(error)}`;
    if (this.#problems.length < 10) this.#problems.push(problem);
  }
}

/** Validates the fixture and plans the run. Nothing starts until the first case executes. */
export function openSession<S extends Shape>(
  contract: Contract<S>,
  fixture: Fixture<S>,
  options: SessionOptions = {},
): Session {
  return new LocalSession(contract, fixture, options);
}

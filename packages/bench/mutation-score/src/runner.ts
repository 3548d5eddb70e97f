import type { PlannedCase, Session } from "@portproof/kit/internal";
import { INSTRUMENTER_CONSTANTS, type InstrumenterContext } from "@stryker-mutator/api/core";
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestResult,
  type TestRunner,
  type TestRunnerCapabilities,
  TestStatus,
} from "@stryker-mutator/api/test-runner";
import { bundleAdapter, bundleSuite, type Suite } from "./bundles.js";
import type { Settings } from "./settings.js";
import { Switchboard } from "./switchboard.js";

const stryker: InstrumenterContext = {};
Reflect.set(globalThis, INSTRUMENTER_CONSTANTS.NAMESPACE, stryker);

/** Runs a contract's cases as Stryker's tests, in this process, up to the first failure. */
export class ContractRunner implements TestRunner {
  readonly #settings: Settings;
  readonly #records = new Map<string, { milliseconds: number; kills: number }>();
  #suite!: Suite;
  #board!: Switchboard;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  capabilities(): TestRunnerCapabilities {
    return { reloadEnvironment: true };
  }

  async init(): Promise<void> {
    this.#suite = await bundleSuite(this.#settings);
    this.#board = new Switchboard(await bundleAdapter(this.#settings));
    // The suites provoke thousands of errors, and a stack is the costly part of each.
    Error.stackTraceLimit = 0;
  }

  async dryRun(): Promise<DryRunResult> {
    const session = this.#suite.open(this.#board.counting());
    const tests: TestResult[] = [];
    for (const planned of session.plan.cases) {
      stryker.currentTestId = planned.id;
      const started = performance.now();
      const failureMessage = await this.#failureOf(session, planned);
      const test = { id: planned.id, name: planned.id, timeSpentMs: performance.now() - started };
      tests.push(
        failureMessage === undefined
          ? { ...test, status: TestStatus.Success }
          : { ...test, status: TestStatus.Failed, failureMessage },
      );
    }
    stryker.currentTestId = undefined;
    await session.close();
    if (!stryker.mutantCoverage) {
      return { status: DryRunStatus.Error, errorMessage: "No case reaches any of these mutants." };
    }
    return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun(options: MutantRunOptions): Promise<MutantRunResult> {
    const { activeMutant, hitLimit, testFilter } = options;
    const whileLoading = options.mutantActivation === "static";
    const status = MutantRunStatus.Killed;
    let session: Session;
    try {
      session = this.#suite.open(this.#board.mutated(activeMutant.id, whileLoading, hitLimit));
    } catch (error) {
      return { status, killedBy: [], failureMessage: `Does not load: ${error}`, nrOfTests: 0 };
    }
    const cases = session.plan.cases
      .filter(({ id }) => testFilter?.includes(id) ?? true)
      .sort((a, b) => this.#costPerKill(a) - this.#costPerKill(b));
    try {
      for (const [at, planned] of cases.entries()) {
        const failureMessage = await this.#failureOf(session, planned);
        if (failureMessage === undefined) continue;
        if (this.#board.isEndless) {
          return { status: MutantRunStatus.Timeout, reason: "It loops without end." };
        }
        return { status, killedBy: [planned.id], failureMessage, nrOfTests: at + 1 };
      }
      return { status: MutantRunStatus.Survived, nrOfTests: cases.length };
    } finally {
      await session.close();
    }
  }

  async #failureOf(session: Session, planned: PlannedCase): Promise<string | undefined> {
    const started = performance.now();
    this.#board.startCase();
    const { failure } = await session.execute(planned);
    const record = this.#records.get(planned.id) ?? { milliseconds: Infinity, kills: 0 };
    if (failure) record.kills++;
    else record.milliseconds = Math.min(record.milliseconds, performance.now() - started);
    this.#records.set(planned.id, record);
    return failure && `${failure.kind}: ${failure.summary.slice(0, 200)}`;
  }

  /** A case that has not been timed in this process goes first. */
  #costPerKill({ id }: PlannedCase): number {
    const { milliseconds = Infinity, kills = 0 } = this.#records.get(id) ?? {};
    return milliseconds === Infinity ? 0 : milliseconds / (1 + kills);
  }
}

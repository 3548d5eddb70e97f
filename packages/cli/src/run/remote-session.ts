import type { Outcome, Plan, PlannedCase, Session } from "@portproof/kit/internal";
import { INTERRUPTED, UsageError } from "@portproof/kit/internal";
import type { Job, Requests } from "./protocol.js";
import { WorkerLost, type WorkerProcess } from "./worker-process.js";

export const LOAD_LIMIT_MS = 120_000;
// The worker enforces a case's limit itself. The command steps in only when it cannot.
const WATCHDOG_GRACE_MS = 5_000;

export async function loading<T>(what: string, answer: Promise<T>): Promise<T> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    throw new UsageError(`Cannot load ${what}: ${error.message}.`);
  }
}

export function loadPlans(worker: WorkerProcess, job: Job): ReturnType<Requests["plans"]> {
  const what = job.subjects.join(", ") || job.config || job.contract;
  return loading(what, worker.request(LOAD_LIMIT_MS, "plans", job));
}

export function loadConfig(worker: WorkerProcess, config: string): Promise<string[]> {
  return loading(config, worker.request(LOAD_LIMIT_MS, "configured", config));
}

/** One subject's cases, run in the worker. A death there fails the case that was running. */
export class RemoteSession implements Session {
  readonly #problems: string[] = [];
  #interrupted = false;
  /** Set once cases run one after another, which is how a death finds its owner. */
  #queue: Promise<unknown> | undefined;

  constructor(
    readonly plan: Plan,
    private readonly worker: WorkerProcess,
    private readonly job: Job,
    private readonly subject: number,
    private readonly isolate: boolean,
  ) {
    if (isolate || plan.concurrency === 1) this.#queue = Promise.resolve();
  }

  async execute(planned: PlannedCase): Promise<Outcome> {
    if (!this.#queue) {
      const outcome = await this.#executeRemote(planned);
      if (!(outcome instanceof WorkerLost)) return outcome;
    }
    const alone = (this.#queue ?? Promise.resolve()).then(() => this.#executeRemote(planned));
    this.#queue = alone;
    const outcome = await alone;
    return outcome instanceof WorkerLost ? { failure: outcome.failure } : outcome;
  }

  interrupt(): void {
    this.#interrupted = true;
    // A worker that is lost fails the case that it was running.
    if (this.worker.running) this.worker.request(LOAD_LIMIT_MS, "interrupt").catch(() => {});
  }

  async #executeRemote(planned: PlannedCase): Promise<Outcome | WorkerLost> {
    const { worker, job, subject } = this;
    if (!worker.running && !this.#interrupted) await loadPlans(worker, job);
    if (this.#interrupted) return { skipped: INTERRUPTED };
    try {
      const silenceMs = planned.timeoutMs + WATCHDOG_GRACE_MS;
      const outcome = await worker.request(silenceMs, "execute", job, subject, planned);
      if (this.isolate && !outcome.pinnedOut && !outcome.unsupported) {
        await this.#closeRemote();
        await worker.stop();
      }
      return outcome;
    } catch (error) {
      if (error instanceof WorkerLost) return error;
      throw error;
    }
  }

  async close(): Promise<string[]> {
    await this.#closeRemote();
    if (this.#interrupted) this.#problems.push("The run was interrupted.");
    return [...new Set(this.#problems)];
  }

  async #closeRemote(): Promise<void> {
    const { worker, job, subject, plan } = this;
    if (!worker.running) return;
    try {
      this.#problems.push(...(await worker.request(plan.hookTimeoutMs, "close", job, subject)));
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      this.#problems.push(`During afterAll: ${error.message}`);
    }
  }
}

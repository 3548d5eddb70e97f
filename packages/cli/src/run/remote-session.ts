import type { Outcome, Plan, PlannedCase, Session } from "@portproof/kit/internal";
import { UsageError } from "@portproof/kit/internal";
import type { Job, Requests } from "./protocol.js";
import { WorkerLost, type WorkerProcess } from "./worker-process.js";

export const LOAD_LIMIT_MS = 120_000;
// The worker enforces a case's limit itself. The command steps in only when it cannot.
const WATCHDOG_GRACE_MS = 5_000;

export async function loadPlans(worker: WorkerProcess, job: Job): ReturnType<Requests["plans"]> {
  try {
    return await worker.request(LOAD_LIMIT_MS, "plans", job);
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    throw new UsageError(
      `Cannot load ${job.subjects.join(", ") || job.contract}: ${error.message}.`,
    );
  }
}

/** One subject's cases, run in the worker. A death there fails the case that was running. */
export class RemoteSession implements Session {
  readonly #problems: string[] = [];

  constructor(
    readonly plan: Plan,
    private readonly worker: WorkerProcess,
    private readonly job: Job,
    private readonly subject: number,
    private readonly isolate: boolean,
  ) {}

  async execute(planned: PlannedCase): Promise<Outcome> {
    const { worker, job, subject } = this;
    if (!worker.running) await loadPlans(worker, job);
    try {
      const silenceMs = planned.timeoutMs + WATCHDOG_GRACE_MS;
      const outcome = await worker.request(silenceMs, "execute", job, subject, planned);
      if (this.isolate && !outcome.skipped && !outcome.unsupported) {
        await this.#closeRemote();
        await worker.stop();
      }
      return outcome;
    } catch (error) {
      if (error instanceof WorkerLost) return { failure: error.failure };
      throw error;
    }
  }

  async close(): Promise<string[]> {
    await this.#closeRemote();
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

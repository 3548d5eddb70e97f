import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import type { MutantResult } from "@portproof/kit";
import { gradeSession, noSkipsAsked } from "@portproof/kit/internal";
import type { Graded, Matrix, RunRecord } from "../reports/record.js";
import { scrubbed } from "../reports/scrub.js";
import { oneLine } from "../reports/wording.js";
import { watchForInterruption } from "./interruption.js";
import { configFor, type JobFlags, jobsFor } from "./jobs.js";
import { OrderedOutput } from "./ordered-output.js";
import { Progress } from "./progress.js";
import type { Job } from "./protocol.js";
import { LOAD_LIMIT_MS, loadConfig, loadPlans, RemoteSession } from "./remote-session.js";
import { rerunCommand } from "./rerun.js";
import { WorkerProcess } from "./worker-process.js";

// Each has to load and warm up the same code, so more of them gain little.
const MOST_WORKERS = 4;

export interface GradingFlags extends JobFlags {
  isolate?: boolean;
  matrix?: boolean;
  /** `false` under `--no-skips`. */
  skips?: boolean;
}

/** Told of each part of the record as soon as it is complete. */
export interface Listener {
  subject(graded: Graded): void;
  matrix(matrix: Matrix): void;
}

interface Tools {
  worker: WorkerProcess;
  progress: Progress;
  flags: GradingFlags;
  interruption: AbortSignal;
}

/** CI systems keep only one of two tests with the same name. */
function distinctName(plans: Awaited<ReturnType<typeof loadPlans>>, at: number): string {
  const { plan, source } = plans[at] as (typeof plans)[number];
  const alike = plans.filter((other) => other.plan.subject === plan.subject);
  if (alike.length === 1) return plan.subject;
  const bySource = source && alike.filter((other) => other.source === source).length === 1;
  return `${plan.subject} (${bySource ? source : at + 1})`;
}

async function* gradeSubjects(
  job: Job,
  { worker, progress, flags, interruption }: Tools,
): AsyncGenerator<Graded> {
  const plans = await loadPlans(worker, job);
  for (const [subject, { plan, source }] of plans.entries()) {
    if (interruption.aborted) return;
    const name = oneLine(distinctName(plans, subject));
    const named = { ...plan, subject: name };
    const session = new RemoteSession(named, worker, job, subject, flags.isolate === true);
    let done = 0;
    const show = (): void =>
      progress.show(`${plan.contract}: ${name}`, done, plan.cases.length, plan.cases[done++]?.id);
    show();
    const interrupt = (): void => session.interrupt();
    interruption.addEventListener("abort", interrupt);
    const report = await gradeSession(session, {
      rerun: (id) => rerunCommand(job, source, id),
      noSkips: flags.skips === false || noSkipsAsked(),
      onResult: show,
    });
    interruption.removeEventListener("abort", interrupt);
    const titles = Object.fromEntries(plan.cases.map(({ rule, title }) => [rule, title]));
    yield scrubbed({ ...report, titles });
  }
}

async function runMutants(
  job: Job,
  contract: string,
  { worker, progress, interruption }: Tools,
): Promise<Matrix> {
  const { rules, mutants: names } = await worker.request(LOAD_LIMIT_MS, "matrix", job);
  const mutants: MutantResult[] = [];
  for (const name of names) {
    if (interruption.aborted) break;
    progress.show(`${contract}: mutants`, mutants.length, names.length, name);
    mutants.push(await worker.request(LOAD_LIMIT_MS, "mutant", job, name));
  }
  return scrubbed({ contract, rules, mutants });
}

async function runJob(job: Job, tools: Tools, listener: Listener): Promise<void> {
  let contract = job.contract;
  for await (const graded of gradeSubjects(job, tools)) {
    contract = graded.contract;
    listener.subject(graded);
  }
  if (!tools.flags.matrix || tools.interruption.aborted) return;
  // What the subjects left running must not decide whether a mutant is caught.
  if (job.subjects.length > 0 || job.config) await tools.worker.stop();
  listener.matrix(await runMutants(job, contract, tools));
}

/** Each worker takes the next job when it is free. The record keeps the order of the jobs. */
async function runJobs(
  jobs: Job[],
  workers: WorkerProcess[],
  tools: Omit<Tools, "worker">,
  listener?: Listener,
): Promise<RunRecord> {
  const { progress, interruption } = tools;
  // A mistake in a config's last entry must not wait for the runs before it.
  for (const job of jobs) if (job.config) await loadPlans(workers[0] as WorkerProcess, job);
  const subjects: Graded[] = [];
  const matrices: Matrix[] = [];
  const turns = new OrderedOutput();
  const waiting = jobs.entries();
  const listenerOf = (turn: number): Listener => ({
    subject: (graded) =>
      turns.during(turn, () => {
        subjects.push(graded);
        progress.clear();
        listener?.subject(graded);
      }),
    matrix: (matrix) =>
      turns.during(turn, () => {
        matrices.push(matrix);
        progress.clear();
        listener?.matrix(matrix);
      }),
  });
  await Promise.all(
    workers.map(async (worker) => {
      for (const [turn, job] of waiting) {
        if (!interruption.aborted) await runJob(job, { ...tools, worker }, listenerOf(turn));
        turns.end(turn);
      }
    }),
  );
  const allCaught = matrices.every(({ mutants }) => mutants.every(({ caught }) => caught));
  const ok = allCaught && subjects.every((one) => one.ok) && !interruption.aborted;
  return { ok, subjects, matrices, interruptedBy: interruption.reason };
}

export async function grade(
  contract: string | undefined,
  flags: GradingFlags,
  listener?: Listener,
): Promise<RunRecord> {
  const progress = new Progress();
  const workers = [new WorkerProcess()];
  // The workers' folders go here, so that they are removed even if one dies.
  const tmpRoot = mkdtempSync(join(tmpdir(), "portproof-run-"));
  process.once("exit", () => {
    for (const worker of workers) worker.kill();
    rmSync(tmpRoot, { recursive: true, force: true, maxRetries: 3 });
  });
  const interruption = watchForInterruption();
  try {
    const config = configFor(contract, flags);
    const configured =
      config === undefined ? undefined : await loadConfig(workers[0] as WorkerProcess, config);
    const jobs = await jobsFor(contract, flags, { config, configured, tmpRoot });
    // A repository's subjects may share a server or a port, so they take turns.
    const length = config ? 0 : Math.min(jobs.length, availableParallelism(), MOST_WORKERS) - 1;
    workers.push(...Array.from({ length }, () => new WorkerProcess()));
    return await runJobs(jobs, workers, { progress, flags, interruption }, listener);
  } finally {
    progress.stop();
    await Promise.all(workers.map((worker) => worker.retire()));
  }
}

import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import type { MutantResult } from "@portproof/kit";
import { gradeSession } from "@portproof/kit/internal";
import { type Graded, type Matrix, oneLine, type RunRecord, scrubbed } from "../reports/record.js";
import { type JobFlags, jobsFor, rerunCommand } from "./jobs.js";
import { Progress } from "./progress.js";
import type { Job } from "./protocol.js";
import { LOAD_LIMIT_MS, loadPlans, RemoteSession } from "./remote-session.js";
import { WorkerProcess } from "./worker-process.js";

export interface GradingFlags extends JobFlags {
  isolate?: boolean;
  matrix?: boolean;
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
}

async function* gradeSubjects(
  job: Job,
  { worker, progress, flags }: Tools,
): AsyncGenerator<Graded> {
  for (const [subject, { plan, source }] of (await loadPlans(worker, job)).entries()) {
    const session = new RemoteSession(plan, worker, job, subject, flags.isolate === true);
    const name = oneLine(plan.subject);
    let done = 0;
    const show = (): void =>
      progress.show(`${plan.contract}: ${name}`, done, plan.cases.length, plan.cases[done++]?.id);
    show();
    const report = await gradeSession(session, (id) => rerunCommand(job, source, id), show);
    const titles = Object.fromEntries(plan.cases.map(({ rule, title }) => [rule, title]));
    yield scrubbed({ ...report, subject: name, titles });
  }
}

async function runMutants(
  job: Job,
  contract: string,
  { worker, progress }: Tools,
): Promise<Matrix> {
  const { rules, mutants: names } = await worker.request(LOAD_LIMIT_MS, "matrix", job);
  const mutants: MutantResult[] = [];
  for (const name of names) {
    progress.show(`${contract}: mutants`, mutants.length, names.length, name);
    mutants.push(await worker.request(LOAD_LIMIT_MS, "mutant", job, name));
  }
  return scrubbed({ contract, rules, mutants });
}

async function runJobs(jobs: Job[], tools: Tools, listener?: Listener): Promise<RunRecord> {
  const { flags, progress, worker } = tools;
  const subjects: Graded[] = [];
  const matrices: Matrix[] = [];
  for (const job of jobs) {
    for await (const graded of gradeSubjects(job, tools)) {
      subjects.push(graded);
      progress.clear();
      listener?.subject(graded);
    }
    if (!flags.matrix) continue;
    // What the subjects left running must not decide whether a mutant is caught.
    if (job.subjects.length > 0) await worker.stop();
    const matrix = await runMutants(job, (subjects.at(-1) as Graded).contract, tools);
    matrices.push(matrix);
    progress.clear();
    listener?.matrix(matrix);
  }
  const allCaught = matrices.every(({ mutants }) => mutants.every(({ caught }) => caught));
  return { ok: allCaught && subjects.every(({ ok }) => ok), subjects, matrices };
}

export async function grade(
  contract: string,
  flags: GradingFlags,
  listener?: Listener,
): Promise<RunRecord> {
  const tools: Tools = { worker: new WorkerProcess(), progress: new Progress(), flags };
  // The worker's folders go here, so that they are removed even if it dies.
  const tmpRoot = mkdtempSync(join(tmpdir(), "portproof-run-"));
  process.once("exit", () => {
    tools.worker.kill();
    rmSync(tmpRoot, { recursive: true, force: true, maxRetries: 3 });
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  try {
    return await runJobs(await jobsFor(contract, flags, tmpRoot), tools, listener);
  } finally {
    tools.progress.stop();
    await tools.worker.stop();
  }
}

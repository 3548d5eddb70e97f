import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import type { MutantResult, Report } from "@portproof/kit";
import { gradeSession } from "@portproof/kit/internal";
import { colors, EXIT, plural, print, printJson } from "../output.js";
import { type JobFlags, jobsFor, rerunCommand } from "./jobs.js";
import { type Matrix, matrixReport } from "./matrix-report.js";
import { Progress } from "./progress.js";
import type { Job } from "./protocol.js";
import { LOAD_LIMIT_MS, loadPlans, RemoteSession } from "./remote-session.js";
import { textReport } from "./text-report.js";
import { WorkerProcess } from "./worker-process.js";

export interface RunFlags extends JobFlags {
  isolate?: boolean;
  matrix?: boolean;
  mutants?: boolean;
  verbose?: boolean;
  json?: boolean;
}

interface Tools {
  worker: WorkerProcess;
  progress: Progress;
  flags: RunFlags;
}

async function* gradeSubjects(
  job: Job,
  { worker, progress, flags }: Tools,
): AsyncGenerator<Report> {
  for (const [subject, { plan, source }] of (await loadPlans(worker, job)).entries()) {
    const session = new RemoteSession(plan, worker, job, subject, flags.isolate === true);
    let done = 0;
    const show = (): void =>
      progress.show(
        `${plan.contract}: ${plan.subject}`,
        done,
        plan.cases.length,
        plan.cases[done++]?.id,
      );
    show();
    yield await gradeSession(session, (id) => rerunCommand(job, source, id), show);
  }
}

async function runMutants(job: Job, { worker, progress }: Tools): Promise<Matrix> {
  const { rules, mutants: names } = await worker.request(LOAD_LIMIT_MS, "matrix", job);
  const mutants: MutantResult[] = [];
  for (const name of names) {
    progress.show(`${job.contract}: mutants`, mutants.length, names.length, name);
    mutants.push(await worker.request(LOAD_LIMIT_MS, "mutant", job, name));
  }
  return { contract: job.contract, rules, mutants };
}

async function runJobs(jobs: Job[], tools: Tools): Promise<boolean> {
  const { flags, progress } = tools;
  const withMatrix = flags.matrix || flags.mutants;
  const reports: Report[] = [];
  const mutants: MutantResult[] = [];
  const tell = (lines: string[]): void => {
    progress.clear();
    if (!flags.json) print(...lines);
  };
  for (const job of jobs) {
    for await (const report of gradeSubjects(job, tools)) {
      reports.push(report);
      tell(textReport(report, flags.verbose === true));
    }
    if (!withMatrix) continue;
    // What the subjects left running must not decide whether a mutant is caught.
    if (job.subjects.length > 0) await tools.worker.stop();
    const matrix = await runMutants(job, tools);
    mutants.push(...matrix.mutants);
    tell(matrixReport(matrix));
  }
  const passing = reports.filter((report) => report.ok).length;
  const caught = mutants.filter((mutant) => mutant.caught).length;
  const ok = passing === reports.length && caught === mutants.length;
  if (flags.json) {
    printJson({
      ok,
      subjects: reports.map(({ results: _, ...summary }) => summary),
      results: reports.flatMap(({ results }) => results),
      ...(withMatrix && { mutants }),
    });
  } else if (reports.length > 1) {
    const matrix = withMatrix ? `, ${caught} of ${plural(mutants.length, "mutant")} caught` : "";
    const verdict = ok ? colors.green("PASS") : colors.red("FAIL");
    print(`${verdict}  ${passing} of ${reports.length} subjects pass${matrix}`);
  }
  return ok;
}

/** Returns the exit status. */
export async function run(contract: string, flags: RunFlags): Promise<number> {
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
    const ok = await runJobs(await jobsFor(contract, flags, tmpRoot), tools);
    return ok ? EXIT.ok : EXIT.failed;
  } finally {
    tools.progress.stop();
    await tools.worker.stop();
  }
}

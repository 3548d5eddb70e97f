import { type AnyShape, defineContract, UsageError } from "@portproof/kit";
import { gradeSession, openSession, requireInteger } from "@portproof/kit/internal";
import { loadContract } from "../contracts.js";
import { EXIT, print } from "../output.js";
import { Progress } from "../run/progress.js";
import { loadSubjects } from "../run/subjects.js";
import { textReport } from "../run/text-report.js";
import { crashRule } from "./rule.js";
import { workloads } from "./workloads.js";

const LIMIT_PER_KILL_MS = 60_000;

export interface CrashFlags {
  subject?: string;
  kills: number;
  seed?: number;
}

/** Returns the exit status. */
export async function crash(
  name: string,
  { subject: source, kills, seed }: CrashFlags,
): Promise<number> {
  const workload = Object.hasOwn(workloads, name) ? workloads[name] : undefined;
  if (!workload) {
    throw new UsageError(
      `The crash check serves these contracts: ${Object.keys(workloads).join(", ")}.`,
    );
  }
  if (source === undefined) throw new UsageError("Name a fixture that has reopen, with --subject.");
  requireInteger("--kills", kills, 1, 1000);
  const base = await loadContract(name);
  const progress = new Progress();
  let ok = true;
  for (const [subject, { name: label, fixture }] of (await loadSubjects(base, source)).entries()) {
    let context: AnyShape;
    const rule = crashRule({
      workload,
      kills,
      orders: { contract: name, source, subject },
      context: () => context,
      onKill: (done) => progress.show(label, done, kills, "kills"),
    });
    // The fixture's known failures, skips and rule set name the other rules, which do not run here.
    const own = Object.assign(Object.create(fixture), {
      create(given: AnyShape) {
        context = given;
        return fixture.create(given);
      },
      knownFailures: undefined,
      skip: fixture.skip?.race ? { race: fixture.skip.race } : undefined,
    });
    const options = { name: label, seed, timeoutMs: kills * LIMIT_PER_KILL_MS };
    const session = openSession(defineContract({ ...base, rules: [rule] }), own, options);
    const rerun = `npx portproof crash ${name} --subject ${source} --kills ${kills} --seed ${session.plan.seed}`;
    const report = await gradeSession(session, () => rerun);
    progress.clear();
    print(...textReport(report, false));
    ok &&= report.ok;
  }
  progress.stop();
  return ok ? EXIT.ok : EXIT.failed;
}

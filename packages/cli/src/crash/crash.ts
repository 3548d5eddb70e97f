import { type AnyContract, type AnyShape, defineContract, UsageError } from "@portproof/kit";
import {
  gradeSession,
  ModelUnderKills,
  openSession,
  requireInteger,
} from "@portproof/kit/internal";
import { contractIds, isCustom, loadContract } from "../contracts.js";
import { EXIT, print } from "../output.js";
import { Progress } from "../run/progress.js";
import { loadSubjects } from "../run/subjects.js";
import { textReport } from "../run/text-report.js";
import { resultModel } from "./result-model.js";
import { crashRule, type Trial } from "./rule.js";
import { versionScript } from "./versions.js";
import { workloads } from "./workloads.js";

const LIMIT_PER_KILL_MS = 60_000;

export interface CrashFlags {
  subject?: string;
  kills: number;
  seed?: number;
}

/** A workload has large values, which tear more easily than a model's, so it is preferred. */
function planFor(
  { id, rules }: AnyContract,
  custom: boolean,
  context: () => AnyShape,
): Pick<Trial, "script" | "needs"> {
  const workload = !custom && workloads[id];
  if (workload) return { script: (t) => versionScript(t, workload, context), needs: [] };
  if (!custom && id === "execution-result-store") {
    return { script: (t) => new ModelUnderKills(t, resultModel), needs: [] };
  }
  const { model, cases } = rules.find((one) => one.model) ?? {};
  if (model)
    return { script: (t) => new ModelUnderKills(t, model(t)), needs: cases?.[0]?.needs ?? [] };
  throw new UsageError(
    `The crash check does not serve ${id}. It serves ${Object.keys(workloads).join(", ")}, execution-result-store, and each contract that has the history rule LIN-01.`,
  );
}

/** Returns the exit status. */
export async function crash(
  name: string,
  { subject: source, kills, seed }: CrashFlags,
): Promise<number> {
  if (contractIds(name).length > 1) throw new UsageError("Name one contract.");
  const base = await loadContract(name);
  let context: AnyShape;
  const plan = planFor(base, isCustom(name), () => context);
  if (source === undefined) throw new UsageError("Name a fixture that has reopen, with --subject.");
  requireInteger("--kills", kills, 1, 1000);
  const progress = new Progress();
  let ok = true;
  for (const [subject, { name: label, fixture }] of (await loadSubjects(base, source)).entries()) {
    const rule = crashRule({
      ...plan,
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
    const report = await gradeSession(session, { rerun: () => rerun });
    progress.clear();
    print(...textReport(report, false));
    ok &&= report.ok;
  }
  progress.stop();
  return ok ? EXIT.ok : EXIT.failed;
}

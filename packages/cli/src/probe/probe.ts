import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { knownBridges } from "@portproof/bridges";
import { type AnyContract, type CaseResult, UsageError } from "@portproof/kit";
import { gradeSession, printable } from "@portproof/kit/internal";
import { contractIds, loadContract } from "../contracts.js";
import { EXIT, print, printJson } from "../output.js";
import { causeLine, causesOf } from "../reports/causes.js";
import { scrubbed } from "../reports/scrub.js";
import { exitStatusOf, watchForInterruption } from "../run/interruption.js";
import { Progress } from "../run/progress.js";
import type { Job } from "../run/protocol.js";
import { LOAD_LIMIT_MS, loading, loadPlans, RemoteSession } from "../run/remote-session.js";
import { WorkerProcess } from "../run/worker-process.js";
import type { Capabilities, Identity, Inspection, Setting } from "./setting.js";
import { fixtureSource } from "./source.js";
import { casesTurnedOn, trialsOf, verdictOn } from "./trials.js";

export interface ProbeFlags {
  subject: string;
  timeout?: number;
  json?: boolean;
}

interface Findings {
  notOffered: Record<string, string>;
  undecided: Record<string, string>;
}

/** Runs one subject in the worker, under one setting after another. */
class Prober {
  readonly findings: Findings = { notOffered: {}, undecided: {} };
  readonly progress = new Progress();
  readonly worker = new WorkerProcess();
  readonly interruption = watchForInterruption();

  constructor(private readonly job: Job) {}

  async identify(): Promise<Identity> {
    const identity = await loading(
      this.job.subjects.join(),
      this.worker.request(LOAD_LIMIT_MS, "identify", this.job),
    );
    this.job.contract = identity.contract;
    return identity;
  }

  async inspect(probing: Setting): Promise<Inspection> {
    this.interruption.throwIfAborted();
    return loading(
      this.job.subjects.join(),
      this.worker.request(LOAD_LIMIT_MS, "inspect", { ...this.job, probing }),
    );
  }

  /** Every case, unless `rules` names some. */
  async run(probing: Setting, rules?: string[]): Promise<CaseResult[]> {
    this.interruption.throwIfAborted();
    const job = { ...this.job, probing, rules };
    const [{ plan }] = (await loadPlans(this.worker, job)) as [
      Awaited<ReturnType<typeof loadPlans>>[0],
    ];
    const session = new RemoteSession(plan, this.worker, job, 0, false);
    const interrupt = (): void => session.interrupt();
    this.interruption.addEventListener("abort", interrupt);
    let done = 0;
    const onResult = (result: CaseResult): void =>
      this.progress.show(`${plan.contract}: probing`, ++done, plan.cases.length, result.case);
    const { results } = await gradeSession(session, { rerun: (id) => id, onResult });
    this.interruption.removeEventListener("abort", interrupt);
    this.interruption.throwIfAborted();
    return results;
  }

  /** Settles the bridge's options, one after another. */
  async chooseOptions(given: Setting): Promise<Setting> {
    let setting = given;
    for (const { option, values, by, doubt } of knownBridges.find(
      ({ name }) => name === given.bridge,
    )?.choices ?? []) {
      let best = { setting, passes: 0 };
      for (const value of [undefined, ...values]) {
        const tried = value
          ? { ...setting, options: { ...setting.options, [option]: value } as Setting["options"] }
          : setting;
        // The wrong dialect can end the process, as it does within HNSWLib's native search.
        const results = await this.inspect(tried).then(
          ({ found }) => this.run({ ...tried, capabilities: found }, by),
          (): CaseResult[] => [],
        );
        const passes = results.filter(({ status }) => status === "passed").length;
        if (passes > best.passes) best = { setting: tried, passes };
        if (passes > 0 && results.every(({ failure }) => !failure)) break;
      }
      if (doubt && best.setting !== setting) this.findings.undecided[option] = doubt;
      setting = best.setting;
    }
    return setting;
  }

  /** What the fixture has to declare, and all its capabilities then. */
  async findCapabilities(
    contract: AnyContract,
    setting: Setting,
    stated: Capabilities,
  ): Promise<[Capabilities, Capabilities]> {
    const { resolved, found, lacking } = await this.inspect(setting);
    const { notOffered, undecided } = this.findings;
    Object.assign(notOffered, lacking);
    const declared = Object.fromEntries(
      Object.entries(found).filter(([name, value]) => !isDeepStrictEqual(value, resolved[name])),
    );
    for (const trial of trialsOf(contract, resolved)) {
      const { capability, name } = trial;
      if (capability in stated || capability in found || capability in lacking) continue;
      if (capability in (contract.optionalMethods ?? {})) {
        if (!resolved[capability] || resolved[capability] === "none")
          notOffered[capability] = "It has no method for it, or its framework does not promise it";
        continue;
      }
      const now = { ...resolved, ...declared };
      const change = { [capability]: trial.add(now[capability]) };
      const cases = casesTurnedOn(contract, now, { ...now, ...change });
      if (cases.length === 0) continue;
      const results = await this.run(
        { ...setting, capabilities: { ...declared, ...change } },
        cases,
      ).catch((error) => {
        // The contract does not let this fixture declare it, as when it needs a further member.
        if (error instanceof UsageError) return [];
        throw error;
      });
      const verdict = verdictOn(contract, trial, results);
      if (verdict?.offered === true) Object.assign(declared, change);
      else if (verdict) (verdict.offered ? undecided : notOffered)[name] = verdict.reason;
    }
    return [declared, { ...resolved, ...declared }];
  }
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0
    ? ["", title, ...lines.map((line) => `  ${printable(line.replace(/\n.*/s, "…"))}`)]
    : [];
}

/** One line for all the names that have one reason. */
function byReason(reasons: Record<string, string>): string[] {
  return [...new Set(Object.values(reasons))].map(
    (reason) =>
      `${Object.keys(reasons)
        .filter((name) => reasons[name] === reason)
        .join(", ")}: ${reason}`,
  );
}

async function report(prober: Prober, flags: ProbeFlags): Promise<void> {
  const { contract, others, stated, isFunction, ...identity } = await prober.identify();
  const chosen = await prober.chooseOptions(identity.setting);
  const [declared, capabilities] = await prober.findCapabilities(
    await loadContract(contract),
    chosen,
    stated,
  );
  const setting = { ...chosen, capabilities: { ...stated, ...declared } };
  const results = await prober.run(setting);
  const causes = causesOf(results);
  const { notOffered, undecided } = prober.findings;
  if (others.length > 0)
    undecided.contract = `It also fits ${others.join(", ")}. Name one to probe for that`;
  if (setting.oneConversation)
    undecided.create =
      "It makes one conversation, so ids are not graded. Have it return a function of the id";
  const fixture = fixtureSource(flags.subject, setting, isFunction);
  prober.progress.clear();
  if (flags.json) {
    const faults = causes.map(({ summary, results: same }) => ({
      summary,
      cases: same.map((one) => one.case),
    }));
    printJson({
      contract,
      bridge: setting.bridge,
      capabilities,
      ...scrubbed({ notOffered, undecided, faults }),
      fixture,
    });
    return;
  }
  const passed = results.filter(({ status }) => status === "passed").length;
  print(
    `${printable(flags.subject)} fits ${contract}${setting.bridge ? `, through ${setting.bridge}` : ""}. With the fixture below, ${passed} cases pass.`,
    ...section("Offered, and wrong:", causes.map(causeLine)),
    ...section("Not offered:", byReason(notOffered)),
    ...section("For you to decide:", byReason(undecided)),
    "",
    `Save this here as fixture.ts, and grade it with: portproof run ${contract} --subject fixture.ts`,
    "",
    fixture,
  );
}

/** Returns the exit status, which the adapter's faults do not change. */
export async function probe(contract: string | undefined, flags: ProbeFlags): Promise<number> {
  if (contract && contractIds(contract).length > 1)
    throw new UsageError("Name one contract, or none.");
  const tmpRoot = mkdtempSync(join(tmpdir(), "portproof-probe-"));
  const prober = new Prober({
    contract: contract ?? "",
    subjects: [flags.subject],
    timeoutMs: flags.timeout,
    tmpRoot,
  });
  process.once("exit", () => {
    prober.worker.kill();
    rmSync(tmpRoot, { recursive: true, force: true, maxRetries: 3 });
  });
  try {
    await report(prober, flags);
    return EXIT.ok;
  } catch (error) {
    if (prober.interruption.aborted) return exitStatusOf(prober.interruption.reason);
    throw error;
  } finally {
    prober.progress.stop();
    await prober.worker.retire();
  }
}

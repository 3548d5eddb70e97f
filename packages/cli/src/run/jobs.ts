import { resolve } from "node:path";
import { idsOf, UsageError, unknownName } from "@portproof/kit/internal";
import { contractIds, isCustom, loadContract } from "../contracts.js";
import type { Job } from "./protocol.js";

const DEEP_SECONDS = 10;

export interface JobFlags {
  subject?: string[];
  exec?: string;
  rule?: string[];
  deep?: boolean;
  budget?: number;
  seed?: number;
  timeout?: number;
  concurrency?: number;
  vectors?: string;
  kills?: number;
}

/** With `--rule`, the contracts that have one of those rules, each with its own. */
async function selection(ids: string[], wanted?: string[]): Promise<[string, string[]?][]> {
  // The user's own module is loaded only in the worker, which checks the rule ids too.
  if (!wanted || ids.some(isCustom)) return ids.map((id) => [id, wanted]);
  const known = (await Promise.all(ids.map(loadContract))).map(idsOf);
  const unknown = wanted.find((rule) => !known.flat().includes(rule));
  if (unknown !== undefined) throw unknownName("rule", unknown, known.flat());
  return ids.flatMap((id, at): [string, string[]][] => {
    const rules = wanted.filter((rule) => known[at]?.includes(rule));
    return rules.length > 0 ? [[id, rules]] : [];
  });
}

export async function jobsFor(name: string, flags: JobFlags, tmpRoot: string): Promise<Job[]> {
  const { subject: subjects = [], exec, seed, timeout: timeoutMs, concurrency, kills } = flags;
  const ids = contractIds(name);
  if (kills !== undefined && subjects.length === 0) {
    throw new UsageError("Name a fixture that has reopen, with --subject.");
  }
  if (name === "all" && (subjects.length > 0 || exec !== undefined)) {
    throw new UsageError('A subject serves one contract. Name it in place of "all".');
  }
  if (flags.vectors !== undefined && name !== "governance") {
    throw new UsageError("--vectors is for the governance contract only.");
  }
  const vectors = flags.vectors === undefined ? undefined : resolve(flags.vectors);
  const budget = flags.budget ?? (flags.deep ? DEEP_SECONDS : undefined);
  const budgetMs = budget === undefined ? undefined : budget * 1000;
  const shared = {
    subjects,
    exec,
    budgetMs,
    seed,
    timeoutMs,
    concurrency,
    kills,
    vectors,
    tmpRoot,
  };
  const selected = await selection(ids, flags.rule);
  return selected.map(([contract, rules]) => ({ ...shared, contract, rules }));
}

export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function rerunCommand(job: Job, source: string | undefined, rule: string): string {
  const option = (flag: string, value: string | number | undefined): string[] =>
    value === undefined ? [] : [flag, quoted(String(value))];
  return [
    `npx portproof ${job.kills ? "crash" : "run"} ${quoted(job.contract)}`,
    ...option("--subject", source),
    ...option("--exec", source === undefined ? job.exec : undefined),
    ...option("--budget", job.budgetMs && job.budgetMs / 1000),
    ...option("--vectors", job.vectors),
    ...option("--seed", job.seed),
    ...option("--timeout", job.timeoutMs),
    ...(job.kills ? option("--kills", job.kills) : option("--rule", rule)),
  ].join(" ");
}

import { resolve } from "node:path";
import { idsOf, UsageError, unknownName } from "@portproof/kit/internal";
import { contractIds, isCustom, loadContract } from "../contracts.js";
import { findConfig } from "./config.js";
import type { Job } from "./protocol.js";

const DEEP_SECONDS = 10;

export interface JobFlags {
  subject?: string[];
  config?: string;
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

interface Sources {
  config: string | undefined;
  /** The contracts that it names. */
  configured: string[] | undefined;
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

/** The config file that gives the subjects, if one does. */
export function configFor(name: string | undefined, flags: JobFlags): string | undefined {
  if (name !== undefined && flags.config === undefined) return undefined;
  if (flags.subject || flags.exec !== undefined) {
    throw new UsageError("--subject and --exec need a contract's name, and no --config.");
  }
  return flags.config ?? findConfig();
}

function chosenIds(name: string | undefined, { config, configured }: Sources): string[] {
  if (!configured) return contractIds(name ?? "");
  if (name === undefined || name === "all") return configured;
  if (configured.includes(name)) return [name];
  throw unknownName(`contract of ${config}`, name, configured);
}

export async function jobsFor(
  name: string | undefined,
  flags: JobFlags,
  { tmpRoot, ...sources }: Sources & { tmpRoot: string },
): Promise<Job[]> {
  const { config } = sources;
  const { subject: subjects = [], exec, seed, timeout: timeoutMs, concurrency, kills } = flags;
  const ids = chosenIds(name, sources);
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
    config,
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

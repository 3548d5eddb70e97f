import { resolve } from "node:path";
import { UsageError } from "@portproof/kit/internal";
import { isCustom, loadContract } from "../contracts.js";
import { findConfig } from "./config.js";
import type { Job } from "./protocol.js";
import { chosenIds, type Sources, withRules } from "./selection.js";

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

/** The config file that gives the subjects, if one does. */
export function configFor(name: string | undefined, flags: JobFlags): string | undefined {
  if (name !== undefined && flags.config === undefined) return undefined;
  if (flags.subject || flags.exec !== undefined) {
    throw new UsageError("--subject and --exec need a contract's name, and no --config.");
  }
  return flags.config ?? findConfig();
}

/** The user's own contract is loaded only in the worker, which checks the fixture's members. */
async function requireVectors(ids: string[]): Promise<void> {
  for (const id of ids.filter((one) => !isCustom(one))) {
    if ((await loadContract(id)).members?.vectors) continue;
    throw new UsageError(`--vectors is for a contract that runs vectors, which ${id} does not.`);
  }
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
  if (flags.vectors !== undefined) await requireVectors(ids);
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
  const selected = await withRules(ids, flags.rule);
  return selected.map(([contract, rules]) => ({ ...shared, contract, rules }));
}

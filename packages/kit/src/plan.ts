import type { Case, Contract, Tag } from "./contract.js";
import type { Outcome } from "./execute.js";
import type { Fixture, Shape } from "./fixture.js";
import { remoteOf } from "./remote.js";
import { printable } from "./show.js";
import { unknownName } from "./suggest.js";
import { idsOf, requireInteger } from "./validate.js";

const DEFAULT_SEED = 1;
const DEFAULT_TIMEOUT_MS = 10_000;
export const SLOW_CASE_FACTOR = 6;
const MOST_AT_ONCE = 256;
const DAY_MS = 86_400_000;

export interface PlanOptions {
  /** What the report calls the subject. The fixture's `name` by default. */
  name?: string | undefined;
  /** Rule or case ids. All by default. */
  rules?: readonly string[] | undefined;
  seed?: number | undefined;
  timeoutMs?: number | undefined;
  budgetMs?: number | undefined;
  concurrency?: number | undefined;
}

export interface PlannedCase {
  id: string;
  rule: string;
  title: string;
  mistake: string;
  timeoutMs: number;
  builtIn: boolean;
  known?: {
    id: string;
    reason: string;
    /** How many cases the entry covers, whether or not they are planned. */
    cases: number;
    /** The fault may not show: it is a race, or was found with another seed. */
    byChance: boolean;
  };
}

/** Plain data, so that the process that grades need not be the one that runs the cases. */
export interface Plan {
  contract: string;
  subject: string;
  seed: number;
  budgetMs: number;
  concurrency: number;
  /** No case of the contract is left out. */
  whole: boolean;
  /** The time limit of `beforeAll` and of `afterAll`. */
  hookTimeoutMs: number;
  cases: PlannedCase[];
}

/** What every case of one run shares. */
export interface Run<S extends Shape> {
  contract: Contract<S>;
  fixture: Fixture<S>;
  capabilities: S["capabilities"];
  seed: number;
  budgetMs: number;
  tmpRoot: string;
  /** Aborted when the run is interrupted. */
  interruption: AbortSignal;
}

export function isSlow(tags: readonly Tag[]): boolean {
  return tags.includes("large") || tags.includes("generated");
}

export function planRun<S extends Shape>(
  { contract, fixture, capabilities }: Pick<Run<S>, "contract" | "fixture" | "capabilities">,
  options: PlanOptions,
): Plan {
  const seed = options.seed ?? fixture.seed ?? DEFAULT_SEED;
  const timeoutMs =
    options.timeoutMs ??
    fixture.timeoutMs ??
    contract.timeoutMs?.(capabilities) ??
    DEFAULT_TIMEOUT_MS;
  requireInteger("seed", seed, -(2 ** 31), 2 ** 31 - 1);
  requireInteger("timeoutMs", timeoutMs, 1, DAY_MS);
  const budgetMs = options.budgetMs ?? fixture.budgetMs ?? 0;
  requireInteger("budgetMs", budgetMs, 0, DAY_MS);
  const asked = options.concurrency ?? fixture.concurrency ?? 1;
  requireInteger("concurrency", asked, 1, MOST_AT_ONCE);
  // A program over the wire is restarted between cases, which would hit those that still run.
  const concurrency = remoteOf(fixture) ? 1 : asked;
  const { rules } = options;
  const unknown = rules?.find((id) => !idsOf(contract).includes(id));
  if (unknown !== undefined) throw unknownName(`${contract.id} rule`, unknown, idsOf(contract));

  const cases = contract.rules.flatMap((rule) =>
    rule.cases
      .filter(({ id }) => !rules || rules.includes(rule.id) || rules.includes(id))
      .map(({ id, mistake, tags }): PlannedCase => {
        const limit =
          timeoutMs * (isSlow(tags) ? SLOW_CASE_FACTOR : 1) +
          (tags.includes("generated") ? budgetMs : 0);
        const { title, builtIn } = rule;
        const planned = { id, rule: rule.id, title, mistake, timeoutMs: limit, builtIn };
        const reseeded = tags.includes("generated") && seed !== (fixture.seed ?? DEFAULT_SEED);
        const byChance = tags.includes("race") || reseeded;
        const [ofCase, ofRule] = [fixture.knownFailures?.[id], fixture.knownFailures?.[rule.id]];
        if (ofCase) return { ...planned, known: { id, reason: ofCase, cases: 1, byChance } };
        if (!ofRule) return planned;
        const covered = rule.cases.filter((one) => !fixture.knownFailures?.[one.id]).length;
        return { ...planned, known: { id: rule.id, reason: ofRule, cases: covered, byChance } };
      }),
  );
  const subject = printable(options.name ?? fixture.name ?? "adapter");
  const hookTimeoutMs = Math.max(120_000, timeoutMs);
  const whole = cases.length === contract.rules.flatMap((rule) => rule.cases).length;
  const { id } = contract;
  return { contract: id, subject, seed, budgetMs, concurrency, whole, hookTimeoutMs, cases };
}

/** Why the fixture leaves a case out, if it does. */
export function leftOut<S extends Shape>(
  fixture: Fixture<S>,
  ruleId: string,
  { id, tags, since }: Case<S>,
): Pick<Outcome, "skipped" | "pinnedOut"> | undefined {
  if (since > (fixture.ruleSet ?? since)) {
    const skipped = `added in rule set ${since}; the fixture is pinned to ${fixture.ruleSet}`;
    return { skipped, pinnedOut: true };
  }
  const skipped = [id, ruleId, ...tags].map((key) => fixture.skip?.[key]).find(Boolean);
  return skipped ? { skipped } : undefined;
}

export function unmetNeeds<S extends Shape>(
  run: Run<S>,
  { needs }: Pick<Case<S>, "needs">,
): string[] {
  const isSet = (name: string): boolean => {
    const value: unknown = Reflect.get(run.capabilities, name) ?? Reflect.get(run.fixture, name);
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  };
  return needs.flatMap((need) => {
    if (typeof need === "string") return isSet(need) ? [] : [need];
    return need.met(run.capabilities) ? [] : [need.name];
  });
}

import type { Case, Contract, Tag } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { harmless } from "./show.js";
import { unknownName } from "./suggest.js";
import { idsOf, requireInteger } from "./validate.js";

const DEFAULT_SEED = 1;
const DEFAULT_TIMEOUT_MS = 10_000;
const LARGE_CASE_FACTOR = 6;
const DAY_MS = 86_400_000;

export interface PlanOptions {
  /** What the report calls the subject. The fixture's `name` by default. */
  name?: string | undefined;
  /** Rule or case ids. All by default. */
  rules?: readonly string[] | undefined;
  seed?: number | undefined;
  timeoutMs?: number | undefined;
  budgetMs?: number | undefined;
}

export interface PlannedCase {
  id: string;
  rule: string;
  title: string;
  mistake: string;
  timeoutMs: number;
  /** How many cases `knownFailures[id]` covers, whether or not they are planned. */
  known?: { id: string; reason: string; cases: number };
}

/** Plain data, so that the process that grades need not be the one that runs the cases. */
export interface Plan {
  contract: string;
  subject: string;
  seed: number;
  budgetMs: number;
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
  const { rules } = options;
  const unknown = rules?.find((id) => !idsOf(contract).includes(id));
  if (unknown !== undefined) throw unknownName(`${contract.id} rule`, unknown, idsOf(contract));

  const cases = contract.rules.flatMap((rule) =>
    rule.cases
      .filter(({ id }) => !rules || rules.includes(rule.id) || rules.includes(id))
      .map(({ id, mistake, tags }): PlannedCase => {
        const limit =
          timeoutMs * (isSlow(tags) ? LARGE_CASE_FACTOR : 1) +
          (tags.includes("generated") ? budgetMs : 0);
        const planned = { id, rule: rule.id, title: rule.title, mistake, timeoutMs: limit };
        const [ofCase, ofRule] = [fixture.knownFailures?.[id], fixture.knownFailures?.[rule.id]];
        if (ofCase) return { ...planned, known: { id, reason: ofCase, cases: 1 } };
        if (!ofRule) return planned;
        const covered = rule.cases.filter((one) => !fixture.knownFailures?.[one.id]).length;
        return { ...planned, known: { id: rule.id, reason: ofRule, cases: covered } };
      }),
  );
  const subject = harmless(options.name ?? fixture.name ?? "adapter");
  const hookTimeoutMs = Math.max(120_000, timeoutMs);
  return { contract: contract.id, subject, seed, budgetMs, hookTimeoutMs, cases };
}

/** Why the fixture leaves a case out, if it does. */
export function skipReason<S extends Shape>(
  fixture: Fixture<S>,
  ruleId: string,
  { id, tags, since }: Case<S>,
): string | undefined {
  if (since > (fixture.ruleSet ?? since)) {
    return `added in rule set ${since}; the fixture is pinned to ${fixture.ruleSet}`;
  }
  return [id, ruleId, ...tags].map((key) => fixture.skip?.[key]).find(Boolean);
}

export function unmetNeeds<S extends Shape>(run: Run<S>, { needs }: Case<S>): string[] {
  const isSet = (name: string): boolean => {
    const value: unknown = Reflect.get(run.capabilities, name) ?? Reflect.get(run.fixture, name);
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  };
  return needs.flatMap((need) => {
    if (typeof need === "string") return isSet(need) ? [] : [need];
    return need.met(run.capabilities) ? [] : [need.name];
  });
}

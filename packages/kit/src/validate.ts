import { z } from "zod";
import { type Contract, TAGS } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { show } from "./show.js";
import { UsageError, unknownName } from "./suggest.js";

export function idsOf<S extends Shape>(contract: Contract<S>): string[] {
  return contract.rules.flatMap((rule) => [rule.id, ...rule.cases.map(({ id }) => id)]);
}

const must = (be: string): { error(issue: { input?: unknown }): string } => ({
  error: ({ input }) => `must be ${be}, not ${show(input)}`,
});

function integer(min: number, max: number): z.ZodType {
  const inRange = must(`an integer from ${min} to ${max}`);
  return z.int(inRange).min(min, inRange).max(max, inRange).optional();
}

const OBJECT = z.object({}, must("an object"));
const HOOK = z.custom((value) => typeof value === "function", must("a function"));
const FLAG = z.boolean(must("true or false")).optional();
const REASON = z.string("needs a reason").regex(/\S/, "needs a reason");
const REASONS = z.object({}, must("an object of id → reason")).catchall(REASON).optional();
const RELEASE = { create: HOOK, setUp: HOOK.optional(), dispose: HOOK.optional() };
const NAMESPACES = { maxLength: integer(12, 10_000), dash: FLAG, underscore: FLAG };

const MEMBERS = {
  ...RELEASE,
  reopen: HOOK.optional(),
  settle: HOOK.optional(),
  beforeAll: HOOK.optional(),
  afterAll: HOOK.optional(),
  name: z.string(must("a string")).optional(),
  knownFailures: REASONS,
  skip: REASONS,
  backend: z.union([z.string(), HOOK], must("a URL or a function that returns one")).optional(),
  previous: z.object(RELEASE, must("an object")).optional(),
  namespaces: z.object(NAMESPACES, must("an object")).optional(),
};
/** These are checked where they are used, since a run's options can also give some of them. */
const SETTINGS = ["capabilities", "ruleSet", "timeoutMs", "seed", "budgetMs", "concurrency"];

function requireValid(what: string, value: unknown, schema: z.ZodType): void {
  const [issue] = schema.safeParse(value, { jitless: true }).error?.issues ?? [];
  if (!issue) return;
  const where = issue.path.length > 0 ? `${what}'s ${z.core.toDotPath(issue.path)}` : what;
  throw new UsageError(`${where} ${issue.message}.`);
}

export function requireInteger(what: string, value: unknown, min: number, max: number): void {
  requireValid(what, value, integer(min, max));
}

function requireKnown(what: string, given: object | undefined, known: readonly string[]): void {
  const unknown = Object.keys(given ?? {}).find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName(what, unknown, known);
}

function requireMembers<S extends Shape>(contract: Contract<S>, fixture: Fixture<S>): void {
  const own = Object.entries<{ about: string; required?: boolean }>(contract.members ?? {});
  const { methods = [] } = contract;
  const isAdapter = methods.length > 0 && methods.every((name) => name in fixture);
  if (isAdapter && !("create" in fixture)) {
    throw new UsageError("That is an adapter. A fixture makes them: { create: () => adapter }.");
  }
  // A class instance keeps its state in fields, so only a plain object's keys can be misspellings.
  if ([Object.prototype, null].includes(Object.getPrototypeOf(fixture))) {
    const known = [...Object.keys(MEMBERS), ...SETTINGS, ...own.map(([name]) => name)];
    requireKnown("fixture member", fixture, known);
  }
  requireValid("The fixture", fixture, z.object(MEMBERS));
  requireKnown("member of previous", fixture.previous, Object.keys(RELEASE));
  requireKnown("member of namespaces", fixture.namespaces, Object.keys(NAMESPACES));
  requireKnown("id in knownFailures", fixture.knownFailures, idsOf(contract));
  requireKnown("id in skip", fixture.skip, [...idsOf(contract), ...TAGS]);
  for (const [name, { about, required }] of own) {
    if (required && Reflect.get(fixture, name) === undefined) {
      throw new UsageError(`A ${contract.id} fixture needs "${name}". ${about}`);
    }
  }
}

/** Checks declared capabilities, and fills in the defaults. */
export function resolveCapabilities<S extends Shape>(
  contract: Contract<S>,
  declared: unknown,
): S["capabilities"] {
  requireValid("capabilities", declared, OBJECT);
  const schema = contract.capabilities;
  requireKnown("capability", declared as object, Object.keys(schema?.shape ?? {}));
  const parsed = schema?.safeParse(declared);
  if (!parsed || parsed.success) return parsed?.data ?? {};
  const problems = parsed.error.issues.map(
    ({ path, message }) => `${["capabilities", ...path].join(".")}: ${message}`,
  );
  throw new UsageError(problems.join("\n"));
}

/** Throws a UsageError that names the first thing wrong with a fixture. */
export function validateFixture<S extends Shape>(
  contract: Contract<S>,
  fixture: Fixture<S>,
): S["capabilities"] {
  requireValid("The fixture", fixture, OBJECT);
  requireMembers(contract, fixture);
  requireInteger("ruleSet", fixture.ruleSet, 1, contract.ruleSet);
  const capabilities = resolveCapabilities(contract, fixture.capabilities ?? {});
  const problem = contract.validate?.(fixture, capabilities);
  if (problem) throw new UsageError(problem);
  return capabilities;
}

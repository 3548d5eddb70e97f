import { type Contract, TAGS } from "./contract.js";
import type { Fixture, Shape } from "./fixture.js";
import { show } from "./show.js";
import { UsageError, unknownName } from "./suggest.js";

const HOOKS = ["create", "reopen", "dispose", "settle", "setUp", "beforeAll", "afterAll"];
const SETTINGS = [
  "name",
  "capabilities",
  "knownFailures",
  "skip",
  "ruleSet",
  "timeoutMs",
  "seed",
  "budgetMs",
  "concurrency",
  "backend",
  "previous",
  "namespaces",
];

export function idsOf<S extends Shape>(contract: Contract<S>): string[] {
  return contract.rules.flatMap((rule) => [rule.id, ...rule.cases.map(({ id }) => id)]);
}

function requireObject(what: string, value: unknown): asserts value is Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new UsageError(`${what} must be an object, but is ${show(value)}.`);
  }
}

function requireKnown(what: string, names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName(what, unknown, known);
}

export function requireInteger(what: string, value: unknown, min: number, max: number): void {
  if (value === undefined) return;
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    throw new UsageError(`${what} must be an integer from ${min} to ${max}, not ${show(value)}.`);
  }
}

function requireReasons(member: string, reasons: unknown, known: readonly string[]): void {
  if (reasons === undefined) return;
  requireObject(`${member} (id → reason)`, reasons);
  requireKnown(`id in ${member}`, Object.keys(reasons), known);
  for (const [id, reason] of Object.entries(reasons)) {
    if (typeof reason !== "string" || reason.trim() === "") {
      throw new UsageError(`${member}["${id}"] needs a reason.`);
    }
  }
}

function requireMembers<S extends Shape>(
  contract: Contract<S>,
  fixture: Record<string, unknown>,
): void {
  const own = Object.entries<{ about: string; required?: boolean }>(contract.members ?? {});
  const known = [...HOOKS, ...SETTINGS, ...own.map(([name]) => name)];
  // A class instance keeps its state in fields, so only a plain object's keys can be misspellings.
  const plain = [Object.prototype, null].includes(Object.getPrototypeOf(fixture));
  const misnamed = plain ? Object.keys(fixture) : [];
  const { methods = [] } = contract;
  const isAdapter = methods.length > 0 && methods.every((name) => name in fixture);
  if (isAdapter && !("create" in fixture)) {
    throw new UsageError("That is an adapter. A fixture makes them: { create: () => adapter }.");
  }
  requireKnown("fixture member", misnamed, known);
  for (const hook of HOOKS) {
    if (typeof fixture[hook] === "function") continue;
    if (hook !== "create" && fixture[hook] === undefined) continue;
    throw new UsageError(`The fixture's ${hook} must be a function, not ${show(fixture[hook])}.`);
  }
  for (const [name, { about, required }] of own) {
    if (required && fixture[name] === undefined) {
      throw new UsageError(`A ${contract.id} fixture needs "${name}". ${about}`);
    }
  }
}

function requireOperations({ backend, previous, namespaces }: Record<string, unknown>): void {
  if (!["string", "function", "undefined"].includes(typeof backend)) {
    throw new UsageError(
      `The fixture's backend must be a URL or a function that returns one, not ${show(backend)}.`,
    );
  }
  if (previous !== undefined) {
    requireObject("previous", previous);
    requireKnown("member of previous", Object.keys(previous), ["create", "setUp", "dispose"]);
    const unfit = ["create", ...Object.keys(previous)].find(
      (name) => typeof previous[name] !== "function",
    );
    if (unfit) throw new UsageError(`previous.${unfit} must be a function.`);
  }
  if (namespaces === undefined) return;
  requireObject("namespaces", namespaces);
  const { maxLength, ...flags } = namespaces;
  requireKnown("member of namespaces", Object.keys(namespaces), [
    "maxLength",
    "dash",
    "underscore",
  ]);
  requireInteger("namespaces.maxLength", maxLength, 12, 10_000);
  const unfit = Object.keys(flags).find((name) => typeof flags[name] !== "boolean");
  if (unfit) throw new UsageError(`namespaces.${unfit} must be true or false.`);
}

/** Checks declared capabilities, and fills in the defaults. */
export function resolveCapabilities<S extends Shape>(
  contract: Contract<S>,
  declared: unknown,
): S["capabilities"] {
  requireObject("capabilities", declared);
  const schema = contract.capabilities;
  requireKnown("capability", Object.keys(declared), Object.keys(schema?.shape ?? {}));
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
  const given: unknown = fixture;
  requireObject("The fixture", given);
  requireMembers(contract, given);
  requireOperations(given);
  if (!["string", "undefined"].includes(typeof fixture.name)) {
    throw new UsageError(`The fixture's name must be a string, not ${show(fixture.name)}.`);
  }
  requireReasons("knownFailures", fixture.knownFailures, idsOf(contract));
  requireReasons("skip", fixture.skip, [...idsOf(contract), ...TAGS]);
  requireInteger("ruleSet", fixture.ruleSet, 1, contract.ruleSet);
  const capabilities = resolveCapabilities(contract, fixture.capabilities ?? {});
  const problem = contract.validate?.(fixture, capabilities);
  if (problem) throw new UsageError(problem);
  return capabilities;
}

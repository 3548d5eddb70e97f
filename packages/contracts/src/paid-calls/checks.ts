import type { PriceSnapshot, Scope, SpendPolicy } from "@portproof/core";
import type { Check, Shape } from "@portproof/kit";
import { instantOf, together } from "@portproof/probes";
import type { InvalidCall } from "../stores/input.js";
import type { StoreShape } from "../stores/shape.js";
import { samplePolicy, samplePrice } from "./fixtures.js";

const TIME_FIELDS = ["at", "deadline", "leaseExpiresAt"];

/** The record's values of the fields that `model` has, with times in UTC and null as absent. */
export function like(record: unknown, model: object): unknown {
  if (typeof record !== "object" || record === null) return undefined;
  const entries = Object.keys(model).map((field) => {
    const value: unknown = Reflect.get(record, field) ?? undefined;
    return [field, TIME_FIELDS.includes(field) ? new Date(instantOf(value)).toJSON() : value];
  });
  return Object.fromEntries(entries);
}

export function expectFields<S extends Shape>(
  t: Check<S>,
  record: unknown,
  expected: object,
  promise: string,
): void {
  t.equal(like(record, expected), expected, promise);
}

/** The same value, with the keys of every object in reverse order. */
export function reordered<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(reordered) as T;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, inner]) => [key, reordered(inner)])
      .reverse(),
  );
}

export function otherPrices(): PriceSnapshot[] {
  const price = samplePrice();
  const rates = Object.keys(price.perMillion).map((kind) => ({ ...price.perMillion, [kind]: 1 }));
  return [
    { ...price, version: "prices-2" },
    ...rates.map((perMillion) => ({ ...price, perMillion })),
  ];
}

export function otherPolicies(): SpendPolicy[] {
  const policy = samplePolicy();
  const changes = [{ limit: 7 }, { action: "block" }, { per: "operation" }] as const;
  return [
    { ...policy, version: "policy-2" },
    { ...policy, caps: policy.caps.slice(0, 1) },
    ...changes.map((change) => ({
      ...policy,
      caps: policy.caps.map((cap) => ({ ...cap, ...change })),
    })),
  ];
}

/** Runs equal calls together, all of which must succeed. */
export function allSucceed<S extends Shape, T>(
  t: Check<S>,
  call: (racer: number) => Promise<T>,
): Promise<T[]> {
  return t.resolves(() => together(call), "Losing this race is no error");
}

/**
 * STO-04's calls for a closed record: a prompt, a response or a stray field, put in turn into each
 * object within `input`.
 */
export function closedCalls<S extends Shape, Input extends object>(
  name: string,
  input: (scope: Scope) => Input,
  call: (store: S["adapter"], scope: Scope, input: Input) => Promise<unknown>,
): Record<string, InvalidCall<S>> {
  const objectsIn = (value: unknown): object[] => {
    if (typeof value !== "object" || value === null) return [];
    return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];
  };
  const places = objectsIn(input({ org: "any", uid: "any" })).map((_, at) => at);
  const entries = ["prompt", "response", "extra"].map((field) => {
    const offer = (store: S["adapter"], scope: Scope, place: number): Promise<unknown> => {
      const offered = structuredClone(input(scope));
      Reflect.set(objectsIn(offered)[place] as object, field, "What is my diagnosis?");
      return call(store, scope, offered);
    };
    return [`${field}-in-${name}`, { field, values: places, call: offer }];
  });
  return Object.fromEntries(entries);
}

const POLL_LIMIT_MS = 60_000;

/**
 * Returns once the adapter's own clock is past `time`. `stamp` makes the adapter show that clock,
 * which on a server may differ from this process's.
 */
export async function waitPast<S extends StoreShape>(
  t: Check<S>,
  time: string,
  stamp: () => Promise<string>,
): Promise<void> {
  const end = instantOf(time);
  t.ok(Number.isFinite(end), "An expiry is ISO 8601", { expected: "a time", actual: time });
  if (t.capabilities.clock === "injected") {
    return t.clock.advance(Math.max(0, end + 1 - t.clock.now().getTime()));
  }
  const giveUp = performance.now() + POLL_LIMIT_MS;
  for (;;) {
    const seen = await stamp();
    const left = end - instantOf(seen);
    if (left < 0) return;
    if (!(performance.now() + left < giveUp)) {
      t.fail("The adapter's clock reaches the expiry", { expected: `past ${time}`, actual: seen });
    }
    await new Promise((resolve) => setTimeout(resolve, left + 1));
  }
}

/** Where the suite reads an adapter's clock, apart from the data under test. */
export const CLOCK_SCOPE: Scope = Object.freeze({ org: "portproof", uid: "clock" });

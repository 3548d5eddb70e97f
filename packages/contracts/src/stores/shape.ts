import { setTimeout } from "node:timers/promises";
import type { Scope } from "@portproof/core";
import type { Check, RuleDefinition, Shape } from "@portproof/kit";
import { instantOf } from "@portproof/probes";
import { z } from "zod";
import { flag } from "../shared/flag.js";

export type Cases<S extends Shape> = RuleDefinition<S>["cases"];

export interface ClockCapabilities {
  /** `injected` if the adapter takes its time from `context.clock`. `real` by default. */
  clock: "real" | "injected";
}

export interface StoreCapabilities extends ClockCapabilities {
  /** It accepts what core's schemas accept, up to `STORE_LIMITS`, and refuses the rest. */
  strictInput: boolean;
}

export interface ClockedShape<Adapter extends object = object> extends Shape {
  adapter: Adapter;
  capabilities: ClockCapabilities;
}

export interface StoreShape<Adapter extends object = object> extends ClockedShape<Adapter> {
  capabilities: StoreCapabilities;
}

export const storeCapabilities = z.object({
  clock: z
    .enum(["real", "injected"])
    .default("real")
    .describe("`injected` if the adapter takes its time from `context.clock`."),
  strictInput: flag(
    "It accepts what core's schemas accept, up to `STORE_LIMITS`, and refuses the rest.",
  ),
});

export const INJECTED_CLOCK = {
  name: 'clock: "injected"',
  met: ({ clock }: ClockCapabilities): boolean => clock === "injected",
};

export const SCOPE: Scope = Object.freeze({ org: "acme", uid: "ada" });
export const OTHER_USER: Scope = Object.freeze({ org: "acme", uid: "bob" });
export const OTHER_ORG: Scope = Object.freeze({ org: "globex", uid: "ada" });

/** How the shared rules use one port. `Written` is what `write` resolves to. */
export interface StoreProbe<S extends Shape, Written = unknown> {
  /**
   * Stores one record whose content holds `mark`, a text such as `mark-7` that is valid as an id.
   * Use the same keys whatever the mark, and nested values where the port takes them.
   */
  write(store: S["adapter"], scope: Scope, mark: string): Promise<Written>;
  /** The answers of every scoped read. `written` is from the writes so far, in any scope. */
  snapshot(store: S["adapter"], scope: Scope, written: readonly Written[]): Promise<unknown>;
  /** Every other call that changes data. They run in order after `write`, and must succeed. */
  changes?: Record<
    string,
    (store: S["adapter"], scope: Scope, written: readonly Written[]) => Promise<unknown>
  >;
}

/** The distinct marks anywhere in a value, sorted. */
export function marksIn(value: unknown): string[] {
  return [...new Set(JSON.stringify(value)?.match(/mark-\d+/g))].sort();
}

/** The time on the adapter's clock, in milliseconds. */
export function now<S extends ClockedShape>(t: Check<S>): number {
  return t.capabilities.clock === "injected" ? t.clock.now().getTime() : Date.now();
}

/** `call` makes the store stamp something, and resolves to that stamp. */
export async function expectStampOfNow<S extends ClockedShape>(
  t: Check<S>,
  field: string,
  call: () => Promise<unknown>,
): Promise<number> {
  const before = now(t);
  const actual = await call();
  // A server's clock may be a little off. A zone mistake is at least 15 minutes.
  const slack = t.capabilities.clock === "injected" ? 0 : 300_000;
  const stamp = instantOf(actual);
  t.ok(stamp >= before - slack && stamp <= now(t) + slack, `${field} is the time of the call`, {
    expected: `ISO 8601 with an offset, at about ${new Date(before).toISOString()} by the declared clock`,
    actual,
  });
  return stamp;
}

/** Makes sure that the adapter's next stamp is later than its last. */
export async function tick<S extends ClockedShape>(t: Check<S>): Promise<void> {
  if (t.capabilities.clock === "injected") return t.clock.advance(1000);
  const until = Date.now() + 2;
  while (Date.now() <= until) await setTimeout(1);
}

/** A time in the past, `minutes` after a fixed start. */
export function minute(minutes: number): string {
  return new Date(Date.UTC(2024, 2, 1, 12, minutes)).toISOString();
}

/** The named fields of a record, since an adapter may add fields of its own. */
export function pick(record: unknown, fields: readonly string[]): unknown {
  if (typeof record !== "object" || record === null) return record ?? undefined;
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(record, field)]));
}

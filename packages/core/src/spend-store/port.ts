import { z } from "zod";
import { invalidInput, type PortError } from "../common/errors.js";
import type { MethodSchemas } from "../common/schemas.js";
import { instantSchema, type Scope, scopeSchema, storeIdSchema } from "../stores/schemas.js";

/** Names two counters: the session's, and the org's for the UTC day of `at`. */
export interface SpendCounters {
  sessionId: string;
  at: string;
}

export interface SpendEntry extends SpendCounters {
  /** A whole number of micro-units, 0 or more. */
  amount: number;
}

export interface SpendTotals {
  /** Of this scope's session, over all days. */
  sessionTotal: number;
  /** Of the whole org, over all users and sessions. */
  dayTotal: number;
}

/**
 * Spend totals, per session and per org and UTC day.
 *
 * - Equal charges each count.
 * - No total expires, and a charge counts for its own day however late it comes.
 */
export interface SpendStore {
  /** Raises both totals and returns them, in one atomic step. */
  add(scope: Scope, entry: SpendEntry): Promise<SpendTotals>;
  /** A counter that was never written is 0. */
  peek(scope: Scope, counters: SpendCounters): Promise<SpendTotals>;
}

const microUnits = z.int().min(0);
const counters = z.object({ sessionId: storeIdSchema, at: instantSchema });
const totals = z.looseObject({ sessionTotal: microUnits, dayTotal: microUnits });

export const spendStoreMethods = {
  add: { params: z.tuple([scopeSchema, counters.extend({ amount: microUnits })]), result: totals },
  peek: { params: z.tuple([scopeSchema, counters]), result: totals },
} satisfies MethodSchemas<SpendStore>;

/** `YYYY-MM-DD` */
export function utcDay(at: string): string {
  return new Date(at).toISOString().slice(0, 10);
}

/** The totals after a charge. Refuses one that would make either inexact. */
export function addToTotals(before: SpendTotals, amount: number): SpendTotals {
  const after = { sessionTotal: before.sessionTotal + amount, dayTotal: before.dayTotal + amount };
  if (Object.values(after).every(Number.isSafeInteger)) return after;
  throw spendOverflow();
}

export function spendOverflow(): PortError {
  return invalidInput("entry.amount", `would take a total past ${Number.MAX_SAFE_INTEGER}`);
}

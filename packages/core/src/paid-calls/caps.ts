import { z } from "zod";
import type { SpendTotals } from "../spend-store/port.js";
import { storeIdSchema } from "../stores/schemas.js";
import { wholeNumber } from "./usage.js";

/** A cap is crossed once its total is above the limit. Reaching the limit is within it. */
export interface SpendCap {
  per: "operation" | "session" | "orgDay";
  limit: number;
  action: "warn" | "block";
}

export interface SpendPolicy {
  version: string;
  caps: readonly SpendCap[];
}

export interface SpendDecision {
  /** `block` tells the caller to stop. The charge stands, since the money is spent. */
  outcome: "allow" | "warn" | "block";
  /** In the policy's order. `first` marks the charge that took the total over the limit. */
  crossed: readonly (SpendCap & { first: boolean })[];
}

const MAX_CAPS = 32;

const cap = z.strictObject({
  per: z.enum(["operation", "session", "orgDay"]),
  limit: wholeNumber,
  action: z.enum(["warn", "block"]),
});

export const policySchema = z.strictObject({
  version: storeIdSchema,
  caps: z.array(cap).max(MAX_CAPS),
});

export const decisionSchema = z.strictObject({
  outcome: z.enum(["allow", "warn", "block"]),
  crossed: z.array(cap.extend({ first: z.boolean() })).max(MAX_CAPS),
});

/** `totals` already include `amount`. */
export function decideSpend(
  policy: SpendPolicy,
  amount: number,
  totals: SpendTotals,
): SpendDecision {
  const spent = { operation: amount, session: totals.sessionTotal, orgDay: totals.dayTotal };
  const crossed = policy.caps
    .filter(({ per, limit }) => spent[per] > limit)
    .map((one) => ({ ...one, first: spent[one.per] - amount <= one.limit }));
  if (crossed.length === 0) return { outcome: "allow", crossed };
  return { outcome: crossed.some(({ action }) => action === "block") ? "block" : "warn", crossed };
}

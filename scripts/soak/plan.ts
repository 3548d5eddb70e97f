import { createHash } from "node:crypto";
import type { CallBinding, PriceSnapshot, Scope, SpendPolicy } from "@portproof/core";

/** A number in [0, 1) that depends on nothing but the seed and these labels. */
export function draw(seed: number, ...labels: (string | number)[]): number {
  return (
    createHash("sha256")
      .update(JSON.stringify([seed, ...labels]))
      .digest()
      .readUInt32BE() /
    2 ** 32
  );
}

export const MODEL = "stand-in";
export const PRICE: PriceSnapshot = {
  version: "soak",
  perMillion: { input: 3e6, output: 15e6, cacheRead: 0, cacheWrite: 0, reasoning: 0 },
};
export const POLICY: SpendPolicy = {
  version: "soak",
  caps: [{ per: "orgDay", limit: 100_000, action: "warn" }],
};

export interface PlannedCall {
  scope: Scope;
  binding: CallBinding;
  at: string;
}

/** Few orgs, users, sessions and days, so that calls contend for the same totals. */
export function plannedCall(call: number): PlannedCall {
  return {
    scope: { org: `org-${call % 2}`, uid: `user-${call % 3}` },
    binding: {
      operationKey: `op-${call}`,
      callId: `call-${call}`,
      sessionId: `session-${call % 5}`,
    },
    at: `2030-01-0${call % 7 < 4 ? 1 : 2}T12:00:00.000Z`,
  };
}

import type { PriceSnapshot, SpendPolicy, TokenCounts, UsageEvidence } from "@portproof/core";
import { mapValues, range, type Slot, slot } from "@portproof/probes";
import { idField, PLAIN_KEY, PLAIN_SCOPE, SCOPE_SLOTS, STORE_TABLE } from "../stores/tables.js";

type Flat = Record<string, unknown>;

export const wholeNumber = (): Slot<number> =>
  slot.number({ min: 0, integer: true, invalid: [-1, 0.5] });

/** One slot fills several fields. They read as its value if they agree, and as a list if not. */
export function agreed(...values: unknown[]): unknown {
  return new Set(values).size === 1 ? values[0] : values;
}

const eachCount = (n: number): TokenCounts => ({
  input: n,
  output: n,
  cacheRead: n,
  cacheWrite: n,
  reasoning: n,
});

// Each part of a call is a few slots, the port's value for a row of them, and the way back.

export const PRICE = {
  slots: { priceVersion: idField(), rate: wholeNumber() },
  of: (row: { priceVersion: string; rate: number }): PriceSnapshot => ({
    version: row.priceVersion,
    perMillion: eachCount(row.rate),
  }),
  flat: (price?: PriceSnapshot): Flat => ({
    priceVersion: price?.version,
    rate: agreed(...Object.values(price?.perMillion ?? {})),
  }),
};

export const USAGE = {
  slots: { tokens: wholeNumber(), requestId: idField(), responseId: idField() },
  of: ({
    tokens,
    requestId,
    responseId,
  }: {
    tokens: number;
    requestId: string;
    responseId: string;
  }): UsageEvidence => ({
    status: "known",
    tokens: eachCount(tokens),
    providerIds: { requestId, responseId },
  }),
  flat: (usage?: UsageEvidence): Flat => ({
    ...usage?.providerIds,
    tokens: agreed(...Object.values(Object(usage).tokens ?? {})),
  }),
};

export const POLICY = {
  slots: { policyVersion: idField(), limit: wholeNumber() },
  /** With as many caps as a policy may have. */
  of: ({ policyVersion, limit }: { policyVersion: string; limit: number }): SpendPolicy => ({
    version: policyVersion,
    caps: range(32).map((n) => ({ limit, per: n % 2 ? "session" : "orgDay", action: "warn" })),
  }),
  flat: (policy?: SpendPolicy): Flat => ({
    policyVersion: policy?.version,
    limit: agreed(...range(32).map((n) => policy?.caps[n]?.limit)),
  }),
};

/** For a table whose keys another tries. */
export const PLAIN_KEYS = { ...PLAIN_SCOPE, id: PLAIN_KEY };

/** What a table of governed calls gets. The plain suite has the rest. */
export const GOVERNED_PROBES = ["PRB-02", "PRB-03", "PRB-09"];

/** STO-01 tries the lookalikes of a scope. */
export const PAID_SCOPE = mapValues(SCOPE_SLOTS, (key) => ({
  ...key,
  pairs: {},
})) as typeof SCOPE_SLOTS;
export const PAID_TABLE = {
  ...STORE_TABLE,
  rewrite: "refused",
  replay: "ignored",
  except: { "PRB-08/many-rows": "PRB-04 writes as many", "many-org": "no read lists scopes" },
} as const;

import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import {
  decisionSchema,
  policySchema,
  type SpendDecision,
  type SpendPolicy,
} from "../paid-calls/caps.js";
import {
  bindingSchema,
  type CallBinding,
  completeCounts,
  evidenceSchema,
  type PriceSnapshot,
  priceSchema,
  type TokenCounts,
  tokenCountsSchema,
  type UsageEvidence,
  wholeNumber,
} from "../paid-calls/usage.js";
import { type SpendCounters, type SpendTotals, spendStoreMethods } from "../spend-store/port.js";
import { type Page, type PageOptions, pageFields, pageSchema } from "../stores/paging.js";
import {
  instantSchema,
  type Scope,
  STORE_LIMITS,
  scopeSchema,
  storeIdSchema,
} from "../stores/schemas.js";

export interface Settlement extends CallBinding {
  id: string;
  model: string;
  price: PriceSnapshot;
  /** Must be `known`. */
  usage: UsageEvidence;
  /** In micro-units. See `priceTokens`. */
  amount: number;
  /** Decides the day. It is part of the content, so a retry must bring the same instant. */
  at: string;
  /** Each finds the receipt pending until it acknowledges it. Their order does not count. */
  consumers: readonly string[];
  /** Makes the settlement a governed one. */
  policy?: SpendPolicy | undefined;
}

export interface SettlementReceipt extends Settlement {
  usage: UsageEvidence & { status: "known"; tokens: TokenCounts };
  /** Just after this charge. */
  totals: SpendTotals;
  decision?: SpendDecision | undefined;
}

export interface SettlementOutcome {
  replayed: boolean;
  receipt: SettlementReceipt;
}

/** What the journal needs to see before it calls a governed call settled. */
export interface SettlementProof extends CallBinding {
  scope: Scope;
  settlementId: string;
  model: string;
  price: PriceSnapshot;
  tokens: TokenCounts;
  amount: number;
  policy: SpendPolicy;
  decision: SpendDecision;
}

/**
 * Charges for each paid call at most once, in whole micro-units.
 *
 * - A repeat is `replayed`, with the first receipt and its totals. An absent token count equals 0.
 * - Usage that is not known is `invalid_input`. So is an amount that would take a total past 2^53 −
 *   1.
 * - An operation and a call each have one governed settlement.
 */
export interface CostSettlementStore {
  /** Writes the receipt, moves the totals and queues each consumer's work, in one atomic step. */
  settle(scope: Scope, settlement: Settlement): Promise<SettlementOutcome>;
  /** The receipt of that settlement, if there is one. */
  get(scope: Scope, id: string): Promise<SettlementReceipt | null | undefined>;
  /** Every receipt of the scope, a page at a time. */
  list(scope: Scope, options?: PageOptions): Promise<Page<SettlementReceipt>>;
  /** The sums of the receipts, for one session and for the org's UTC day. */
  totals(scope: Scope, counters: SpendCounters): Promise<SpendTotals>;
  /** What `consumer` has not acknowledged. Start each poll without a cursor. */
  pending(scope: Scope, consumer: string, options?: PageOptions): Promise<Page<SettlementReceipt>>;
  /**
   * Takes these receipts off that consumer's `pending`, and no other's. Unknown ids are passed
   * over, and hide nothing that arrives later.
   */
  acknowledge(scope: Scope, consumer: string, ids: readonly string[]): Promise<unknown>;
}

const MAX_CONSUMERS = 32;

const priced = bindingSchema.extend({
  model: storeIdSchema,
  price: priceSchema,
  amount: wholeNumber,
});

export const proofSchema = priced.extend({
  scope: z.strictObject(scopeSchema.shape),
  settlementId: storeIdSchema,
  tokens: tokenCountsSchema,
  policy: policySchema,
  decision: decisionSchema,
});

export const settlementSchema = priced.extend({
  id: storeIdSchema,
  usage: evidenceSchema.transform((usage, context) => {
    if (usage.status === "known") {
      return { ...usage, status: usage.status, tokens: completeCounts(usage.tokens) };
    }
    context.addIssue({
      code: "custom",
      message: `is ${usage.status}; only known usage is settled`,
    });
    return z.NEVER;
  }),
  at: instantSchema,
  consumers: z
    .array(storeIdSchema)
    .max(MAX_CONSUMERS)
    .overwrite((names) => [...new Set(names)].sort()),
  policy: policySchema.optional(),
});

const receipt = z.looseObject({
  ...settlementSchema.shape,
  totals: spendStoreMethods.peek.result,
  decision: decisionSchema.optional(),
});
const paging = z.strictObject(pageFields(z.tuple([instantSchema, storeIdSchema]))).prefault({});
const ids = z.array(storeIdSchema).max(STORE_LIMITS.batch);

export const costSettlementStoreMethods = {
  settle: {
    params: z.tuple([scopeSchema, settlementSchema]),
    result: z.looseObject({ replayed: z.boolean(), receipt }),
  },
  get: { params: z.tuple([scopeSchema, storeIdSchema]), result: receipt.nullish() },
  list: { params: z.tuple([scopeSchema, paging]), result: pageSchema(receipt) },
  totals: spendStoreMethods.peek,
  pending: { params: z.tuple([scopeSchema, storeIdSchema, paging]), result: pageSchema(receipt) },
  acknowledge: { params: z.tuple([scopeSchema, storeIdSchema, ids]), result: z.unknown() },
} satisfies MethodSchemas<CostSettlementStore>;

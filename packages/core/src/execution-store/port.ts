import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { proofSchema, type SettlementProof } from "../cost-settlement-store/port.js";
import { policySchema, type SpendPolicy } from "../paid-calls/caps.js";
import {
  bindingSchema,
  type CallBinding,
  evidenceSchema,
  type PriceSnapshot,
  priceSchema,
  type UsageEvidence,
  wholeNumber,
} from "../paid-calls/usage.js";
import {
  type Page,
  type PageOptions,
  pageFields,
  pageLimitSchema,
  pageSchema,
} from "../stores/paging.js";
import { instantSchema, type Scope, scopeSchema, storeIdSchema } from "../stores/schemas.js";

const STATES = [
  "prepared",
  "dispatching",
  "uncertain",
  "abandoned",
  "observed",
  "settled",
  "completed",
  "aborted",
] as const;

export type ExecutionState = (typeof STATES)[number];

interface ExecutionIdentity extends CallBinding {
  model: string;
  price: PriceSnapshot;
  /** Makes the call a governed one. */
  policy?: SpendPolicy | undefined;
  /**
   * When the answer stops being useful. A retry may name another; the first is kept. The reference
   * journals refuse to dispatch after it, which no suite demands.
   */
  deadline: string;
}

export interface ExecutionClaim extends ExecutionIdentity {
  leaseMs: number;
}

export interface ExecutionRecord extends ExecutionIdentity {
  scope: Scope;
  state: ExecutionState;
  /** Every write must bring it. Each recovery raises it. */
  token: number;
  claimedAt: string;
  /** From this instant on, writes are refused with `stale_token`. */
  leaseExpiresAt: string;
  evidence?: UsageEvidence | undefined;
  /** What was charged, from `settled` on. */
  amount?: number | undefined;
  proof?: SettlementProof | undefined;
}

/** A governed call is settled with a proof, any other with its amount. */
export type ExecutionMove =
  | { to: Exclude<ExecutionState, "observed" | "settled"> }
  | { to: "observed"; evidence: UsageEvidence }
  | { to: "settled"; amount?: number | undefined; proof?: SettlementProof | undefined };

export interface ExecutionHolder {
  operationKey: string;
  token: number;
}

export interface ExecutionGrant {
  /** Whether this caller got the lease. */
  acquired: boolean;
  record: ExecutionRecord;
}

export interface ExecutionStep {
  /** True once per operation: for the caller whose move made it `dispatching`. */
  dispatch: boolean;
  record: ExecutionRecord;
}

export interface ExecutionListOptions extends PageOptions {
  state?: ExecutionState | undefined;
}

/**
 * The journal of paid calls. It holds metadata only, and refuses every unknown field.
 *
 * - A write without the current token and a live lease is `stale_token`.
 * - A move of an operation that was never claimed is `not_found`.
 * - A move that the guide's table lacks is `invalid_transition`.
 * - A repeated move is a replay, with `dispatch: false`. With other content it is `conflict` or
 *   `invalid_transition`.
 * - `settled` without an amount or a proof is `invalid_input`.
 */
export interface ExecutionStore {
  /**
   * Creates the record as `prepared` for one caller. A repeat gets that record and `acquired:
   * false`, also once the lease is over. It may bring another lease and deadline, and the first
   * stand. Other content is a `conflict`, and so is a call id that another operation of the scope
   * has.
   */
  claim(scope: Scope, claim: ExecutionClaim): Promise<ExecutionGrant>;
  /** Moves the record to another state. */
  transition(scope: Scope, holder: ExecutionHolder, move: ExecutionMove): Promise<ExecutionStep>;
  /** Makes a live lease end `leaseMs` from now, also where that is sooner: 1 gives it up. */
  renew(scope: Scope, holder: ExecutionHolder, leaseMs: number): Promise<ExecutionRecord>;
  /**
   * Takes over an `uncertain`, `abandoned`, `observed` or `settled` record, under a higher token.
   * While its lease lasts, the answer is `acquired: false`. In any other state it is that, or
   * `invalid_transition`.
   */
  recover(scope: Scope, operationKey: string, leaseMs: number): Promise<ExecutionGrant>;
  /** The record of that operation, if it was ever claimed. */
  get(scope: Scope, operationKey: string): Promise<ExecutionRecord | null | undefined>;
  /** The scope's records, of one state or of all, a page at a time. */
  list(scope: Scope, options?: ExecutionListOptions): Promise<Page<ExecutionRecord>>;
  /**
   * An operator call. Makes expired `prepared` records `aborted` and expired `dispatching` ones
   * `uncertain`, and returns them. It takes those whose leases ended first, up to a `limit` of
   * 1,000.
   */
  reconcile(limit: number): Promise<ExecutionRecord[]>;
}

const DAY_MS = 86_400_000;
const leaseMs = z
  .int()
  .min(1)
  .max(30 * DAY_MS);
const state = z.enum(STATES);
const holder = z.strictObject({ operationKey: storeIdSchema, token: z.int() });

const identity = bindingSchema.extend({
  model: storeIdSchema,
  price: priceSchema,
  policy: policySchema.optional(),
  deadline: instantSchema,
});

const move = z.discriminatedUnion("to", [
  z.strictObject({ to: state.exclude(["observed", "settled"]) }),
  z.strictObject({ to: z.literal("observed"), evidence: evidenceSchema }),
  z.strictObject({
    to: z.literal("settled"),
    amount: wholeNumber.optional(),
    proof: proofSchema.optional(),
  }),
]);

const record = z.looseObject({
  ...identity.shape,
  scope: scopeSchema,
  state,
  token: z.int(),
  claimedAt: instantSchema,
  leaseExpiresAt: instantSchema,
  evidence: evidenceSchema.optional(),
  amount: wholeNumber.optional(),
  proof: proofSchema.optional(),
});
const grant = z.looseObject({ acquired: z.boolean(), record });
const listOptions = z.strictObject({
  state: state.optional(),
  ...pageFields(z.tuple([storeIdSchema])),
});

export const executionStoreMethods = {
  claim: { params: z.tuple([scopeSchema, identity.extend({ leaseMs })]), result: grant },
  transition: {
    params: z.tuple([scopeSchema, holder, move]),
    result: z.looseObject({ dispatch: z.boolean(), record }),
  },
  renew: { params: z.tuple([scopeSchema, holder, leaseMs]), result: record },
  recover: { params: z.tuple([scopeSchema, storeIdSchema, leaseMs]), result: grant },
  get: { params: z.tuple([scopeSchema, storeIdSchema]), result: record.nullish() },
  list: { params: z.tuple([scopeSchema, listOptions.prefault({})]), result: pageSchema(record) },
  reconcile: { params: z.tuple([pageLimitSchema]), result: z.array(record) },
} satisfies MethodSchemas<ExecutionStore>;

import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { policySchema, type SpendPolicy } from "../paid-calls/caps.js";
import { requireSame } from "../paid-calls/identity.js";
import {
  bindingSchema,
  type CallBinding,
  evidenceSchema,
  type PriceSnapshot,
  priceSchema,
  type UsageEvidence,
} from "../paid-calls/usage.js";
import { type Page, type PageOptions, pageFields, pageSchema } from "../stores/paging.js";
import {
  instantSchema,
  type Scope,
  STORE_LIMITS,
  scopeSchema,
  storeIdSchema,
} from "../stores/schemas.js";

export interface UsageEvent extends CallBinding {
  id: string;
  model: string;
  at: string;
  evidence: UsageEvidence;
  /** The price and policy under which a governed call was made. */
  governed?: { price: PriceSnapshot; policy: SpendPolicy } | undefined;
}

/** Keeps usage reports until they are settled. It refuses every unknown field. */
export interface UsageInbox {
  /**
   * Stores the event once. A repeat is `replayed`, also after acknowledgement. Other content under
   * the same id is a `conflict`.
   */
  deliver(scope: Scope, event: UsageEvent): Promise<{ replayed: boolean }>;
  /** Unknown ids are passed over, and hide nothing that arrives later. */
  acknowledge(scope: Scope, ids: readonly string[]): Promise<unknown>;
  /** Every event, acknowledged or not. */
  history(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>>;
  /** The events that are not acknowledged. Start each poll without a cursor. */
  pending(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>>;
}

const eventSchema = bindingSchema.extend({
  id: storeIdSchema,
  model: storeIdSchema,
  at: instantSchema,
  evidence: evidenceSchema,
  governed: z.strictObject({ price: priceSchema, policy: policySchema }).optional(),
});
const paging = z.strictObject(pageFields(z.tuple([instantSchema, storeIdSchema]))).prefault({});
const reader = { params: z.tuple([scopeSchema, paging]), result: pageSchema(eventSchema.loose()) };

export const usageInboxMethods = {
  deliver: {
    params: z.tuple([scopeSchema, eventSchema]),
    result: z.looseObject({ replayed: z.boolean() }),
  },
  acknowledge: {
    params: z.tuple([scopeSchema, z.array(storeIdSchema).max(STORE_LIMITS.batch)]),
    result: z.unknown(),
  },
  history: reader,
  pending: reader,
} satisfies MethodSchemas<UsageInbox>;

/** Answers a checked event whose id is taken by `stored`. */
export function replayUsageEvent(stored: UsageEvent, event: UsageEvent): { replayed: true } {
  requireSame(`Event ${JSON.stringify(stored.id)}`, eventSchema.keyof().options, stored, event);
  return { replayed: true };
}

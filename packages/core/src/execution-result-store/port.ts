import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { type CopySurface, copySurfaceMethods } from "../memory-erasure/surface.js";
import { bindingSchema, type CallBinding } from "../paid-calls/usage.js";
import { type StoredJson, storedJsonSchema } from "../stores/json.js";
import { pageLimitSchema } from "../stores/paging.js";
import {
  instantSchema,
  type Scope,
  STORE_LIMITS,
  scopeSchema,
  storeIdSchema,
} from "../stores/schemas.js";

export interface ResultPolicy {
  /** Of the envelope as compact JSON, in UTF-8. */
  maxBytes: number;
  /** Counted from the reservation. */
  retentionMs: number;
}

export interface ResultEnvelope {
  content: StoredJson;
  finishReason?: string | undefined;
}

export interface ResultReservation {
  reservedAt: string;
  expiresAt: string;
}

/** A payload that a narrower policy no longer allows, by age or by size, reads as `expired`. */
export type ResultReading =
  | { status: "missing" | "reserved" | "expired" | "erased" }
  | { status: "available"; envelope: ResultEnvelope };

/**
 * Keeps a call's answer, so that a retry need not pay for it again.
 *
 * - `reserve` under another call or session id, and `write` with another envelope, are a
 *   `conflict`.
 * - A payload that a narrower policy no longer allows, by age or by size, reads as `expired`.
 */
export interface ExecutionResultStore extends CopySurface {
  /** Comes before `write`, and starts the retention. Reserving again extends nothing. */
  reserve(scope: Scope, binding: CallBinding): Promise<ResultReservation>;
  /** Rejects with `not_found` if unreserved, `erased`, or `invalid_transition` once expired. */
  write(
    scope: Scope,
    binding: CallBinding,
    envelope: ResultEnvelope,
  ): Promise<{ replayed: boolean }>;
  /** Under another session or call id than the reservation's, a result is `missing`. */
  read(scope: Scope, binding: CallBinding): Promise<ResultReading>;
  /**
   * An operator call. Removes up to `limit` expired payloads, and returns their number. A
   * reservation that never had one does not count.
   */
  sweep(limit: number): Promise<number>;
}

const TEN_YEARS_MS = 3650 * 86_400_000;

export const resultPolicySchema = z.strictObject({
  maxBytes: z.int().min(1).max(STORE_LIMITS.jsonBytes),
  retentionMs: z.int().min(1).max(TEN_YEARS_MS),
});

const envelope = z.strictObject({
  content: storedJsonSchema,
  finishReason: storeIdSchema.optional(),
});
const bound = z.tuple([scopeSchema, bindingSchema]);

export const executionResultStoreMethods = {
  reserve: {
    params: bound,
    result: z.looseObject({ reservedAt: instantSchema, expiresAt: instantSchema }),
  },
  write: {
    params: z.tuple([scopeSchema, bindingSchema, envelope]),
    result: z.looseObject({ replayed: z.boolean() }),
  },
  read: {
    params: bound,
    result: z.union([
      z.looseObject({ status: z.enum(["missing", "reserved", "expired", "erased"]) }),
      z.looseObject({ status: z.literal("available"), envelope }),
    ]),
  },
  erase: copySurfaceMethods.erase,
  sweep: { params: z.tuple([pageLimitSchema]), result: z.int().min(0) },
} satisfies MethodSchemas<ExecutionResultStore>;

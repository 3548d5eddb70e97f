import { z } from "zod";
import { invalidInput } from "../common/errors.js";
import { parseInput } from "../common/schemas.js";
import { storeIdSchema } from "../stores/schemas.js";

/** The five counts do not overlap: `input` leaves out cached tokens, `output` reasoning ones. */
export interface TokenCounts {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  reasoning: number;
}

export type SomeTokenCounts = { [Kind in keyof TokenCounts]?: number | undefined };

export interface ProviderIds {
  requestId?: string | undefined;
  responseId?: string | undefined;
}

/** What a provider said that a call used. An absent count is 0 only where the usage is `known`. */
export type UsageEvidence =
  | { status: "known" | "partial"; tokens: SomeTokenCounts; providerIds?: ProviderIds | undefined }
  | { status: "unknown"; providerIds?: ProviderIds | undefined };

export interface PriceSnapshot {
  version: string;
  /** Micro-units per million tokens. */
  perMillion: TokenCounts;
}

/** Names one paid call. The operation key is the caller's, and is the same on every retry. */
export interface CallBinding {
  operationKey: string;
  callId: string;
  sessionId: string;
}

export const wholeNumber = z.int().min(0);

export const tokenCountsSchema = z.strictObject({
  input: wholeNumber,
  output: wholeNumber,
  cacheRead: wholeNumber,
  cacheWrite: wholeNumber,
  reasoning: wholeNumber,
});

const providerIds = z
  .strictObject({ requestId: storeIdSchema.optional(), responseId: storeIdSchema.optional() })
  .optional();

export const evidenceSchema = z.discriminatedUnion("status", [
  z.strictObject({
    status: z.enum(["known", "partial"]),
    tokens: tokenCountsSchema.partial(),
    providerIds,
  }),
  z.strictObject({ status: z.literal("unknown"), providerIds }),
]);

export const priceSchema = z.strictObject({
  version: storeIdSchema,
  perMillion: tokenCountsSchema,
});

export const bindingSchema = z.strictObject({
  operationKey: storeIdSchema,
  callId: storeIdSchema,
  sessionId: storeIdSchema,
});

const someCountsSchema = tokenCountsSchema.partial();

export function completeCounts(tokens: SomeTokenCounts): TokenCounts {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0, reasoning = 0 } = tokens;
  return { input, output, cacheRead, cacheWrite, reasoning };
}

/** What these tokens cost in micro-units: summed exactly, then rounded up once. */
export function priceTokens(tokens: SomeTokenCounts, price: PriceSnapshot): number {
  const counts = completeCounts(parseInput(someCountsSchema, tokens, "tokens"));
  const { perMillion } = parseInput(priceSchema, price, "price");
  const millionths = (Object.keys(counts) as (keyof TokenCounts)[])
    .map((kind) => BigInt(counts[kind]) * BigInt(perMillion[kind]))
    .reduce((sum, part) => sum + part);
  const amount = Number((millionths + 999_999n) / 1_000_000n);
  if (Number.isSafeInteger(amount)) return amount;
  throw invalidInput("tokens", `cost more than ${Number.MAX_SAFE_INTEGER} micro-units`);
}

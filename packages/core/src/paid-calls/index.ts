export type { SpendCap, SpendDecision, SpendPolicy } from "./caps.js";
export {
  type CallBinding,
  type PriceSnapshot,
  type ProviderIds,
  priceTokens,
  type SomeTokenCounts,
  type TokenCounts,
  type UsageEvidence,
} from "./usage.js";

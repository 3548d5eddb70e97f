import { DAY_MS, instantOf } from "../common/instants.js";
import { type MemoryFields, textOf } from "../common/untrusted-values.js";
import { type ScoringPolicy, scoringPolicy } from "./policy.js";

const TIERS = new Map([
  ["faint", { confidence: 1, stability: 5 }],
  ["firm", { confidence: 3, stability: 15 }],
  ["burning", { confidence: 5, stability: 45 }],
]);
const DEFAULT_STABILITY = 15;
const MIN_STABILITY = 0.1;
const SPACING_GAIN = 0.5;

function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/**
 * `validFrom ≤ now < validTo`. A bound that is absent or unreadable hides nothing. As in every
 * scoring function, a field of the wrong type counts as absent, and a time without an offset is
 * UTC.
 */
export function isValidAt({ validFrom, validTo }: MemoryFields, now: Date): boolean {
  const at = now.getTime();
  return (instantOf(validFrom) ?? -Infinity) <= at && at < (instantOf(validTo) ?? Infinity);
}

/** The number, or 1, 3 or 5 for `faint`, `firm` or `burning`, or else 1. */
export function confidenceOf({ confidenceScore }: MemoryFields): number {
  if (isFiniteNumber(confidenceScore)) return confidenceScore;
  return TIERS.get(textOf(confidenceScore).toLowerCase())?.confidence ?? 1;
}

/**
 * The days after which retention has fallen to 1/e: `stabilityDays`, or 5, 15 or 45 for a tier, or
 * a line through confidence 1, 5 and 10 at those values, or else 15.
 */
export function stabilityOf({ stabilityDays, confidenceScore }: MemoryFields): number {
  if (isFiniteNumber(stabilityDays) && stabilityDays > 0) return stabilityDays;
  if (!isFiniteNumber(confidenceScore)) {
    return TIERS.get(textOf(confidenceScore).toLowerCase())?.stability ?? DEFAULT_STABILITY;
  }
  // Straight lines through (1, 5), (5, 15) and (10, 45).
  const confidence = Math.min(10, Math.max(1, confidenceScore));
  return confidence < 5 ? 5 + (confidence - 1) * 2.5 : 15 + (confidence - 5) * 6;
}

/** Ebbinghaus's forgetting curve: exp(−days / stability). */
export function retention(stability: number, days: number | null): number {
  return Math.exp(-Math.max(0, days ?? 0) / Math.max(MIN_STABILITY, stability));
}

/**
 * The days since `lastSurfaced`. Without it `null`, or under `ageUnrecalled` the days since
 * `createdAt`.
 */
export function daysSinceRecall(
  memory: MemoryFields,
  now: Date,
  policy?: ScoringPolicy,
): number | null {
  const fallback = scoringPolicy(policy).ageUnrecalled ? instantOf(memory.createdAt) : undefined;
  const since = instantOf(memory.lastSurfaced) ?? fallback;
  return since === undefined ? null : Math.max(0, (now.getTime() - since) / DAY_MS);
}

/**
 * The stability after a recall, for hosts that manage `stabilityDays` themselves: stability × (1 +
 * retention / 2), up to `maxStabilityDays`.
 */
export function strengthen(stability: number, days: number | null, policy?: ScoringPolicy): number {
  const before = Math.max(MIN_STABILITY, stability);
  const grown = before * (1 + SPACING_GAIN * retention(before, days));
  return Math.max(before, Math.min(scoringPolicy(policy).maxStabilityDays, grown));
}

/** 1.5 for `surprise`, 1.4 for `ominous`, 1.3 for `regret`, 1.2 for `triumph`, or else 1. */
export function affectFactor(affect: unknown, policy?: ScoringPolicy): number {
  const { affectFactors } = scoringPolicy(policy);
  const name = textOf(affect);
  return Object.hasOwn(affectFactors, name) ? (affectFactors[name] as number) : 1;
}

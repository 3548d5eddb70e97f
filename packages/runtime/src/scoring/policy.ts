import { parseInput } from "@portproof/core";
import { z } from "zod";

const weight = (value: number): z.ZodDefault<z.ZodNumber> => z.number().min(0).default(value);

const AFFECT_FACTORS = { surprise: 1.5, ominous: 1.4, regret: 1.3, triumph: 1.2 };

const policySchema = z.strictObject({
  directThreshold: weight(0.3),
  contentWeight: weight(0.55),
  partialWeight: weight(0.28),
  cosineWeight: weight(0.61),
  coTopicsWeight: weight(0.2),
  sourceRefsWeight: weight(0.15),
  affectWeight: weight(0.05),
  timeWeight: weight(0.05),
  noveltyBoost: weight(0.05),
  recencyBoost: weight(0.1),
  fidelityBoost: weight(0.05),
  saturationFactor: weight(0.6),
  saturationCount: z.int().min(0).default(3),
  maxStabilityDays: weight(60),
  rrfK: z.number().positive().default(60),
  /** A memory that was never recalled decays from `createdAt`. */
  ageUnrecalled: z.boolean().default(false),
  /** Adds to the built-in factors, or replaces some of them. */
  affectFactors: z
    .record(z.string(), z.number().positive())
    .optional()
    .transform((given): Record<string, number> => Object.freeze({ ...AFFECT_FACTORS, ...given })),
});

/** The constants to override. */
export type ScoringPolicy = Readonly<z.input<typeof policySchema>>;
export type FullScoringPolicy = Readonly<z.output<typeof policySchema>>;

const resolved = new WeakSet<object>();

/** The policy in force: the defaults with the overrides laid over them. */
export function scoringPolicy(overrides: ScoringPolicy = DEFAULTS): FullScoringPolicy {
  if (resolved.has(overrides)) return overrides as FullScoringPolicy;
  const policy = Object.freeze(parseInput(policySchema, overrides, "policy"));
  resolved.add(policy);
  return policy;
}

const DEFAULTS: FullScoringPolicy = scoringPolicy({});

import { parseInput } from "@portproof/core";
import { z } from "zod";

const weight = (value: number): z.ZodDefault<z.ZodNumber> => z.number().min(0).default(value);

const AFFECT_FACTORS = { surprise: 1.5, ominous: 1.4, regret: 1.3, triumph: 1.2 };

const policySchema = z.strictObject({
  /** 0.3. The score from which a memory is called up. */
  directThreshold: weight(0.3),
  /** 0.55. For an area or a text that holds the cue. */
  contentWeight: weight(0.55),
  /** 0.28. For a text that holds all its words. */
  partialWeight: weight(0.28),
  /** 0.61. Times the similarity. */
  cosineWeight: weight(0.61),
  /** 0.2. Times the share of common topics. */
  coTopicsWeight: weight(0.2),
  /** 0.15. For a common source. */
  sourceRefsWeight: weight(0.15),
  /** 0.05. For the same affect. */
  affectWeight: weight(0.05),
  /** 0.05. For the same time of day. */
  timeWeight: weight(0.05),
  /** 0.05. For a memory without stored cues. */
  noveltyBoost: weight(0.05),
  /** 0.1. For a memory under a day old. */
  recencyBoost: weight(0.1),
  /** 0.05. For a numeric confidence above 1.1. */
  fidelityBoost: weight(0.05),
  /** 0.6. For a memory with `saturationCount` cues in the last day. */
  saturationFactor: weight(0.6),
  /** 3. */
  saturationCount: z.int().min(0).default(3),
  /** 60. Where `strengthen` stops. */
  maxStabilityDays: weight(60),
  /** 60. The constant of rank fusion. */
  rrfK: z.number().positive().default(60),
  /** False. With true, every memory fades, also one that was never recalled. */
  ageUnrecalled: z.boolean().default(false),
  /** Adds to the built-in factors, or replaces some of them. */
  affectFactors: z
    .record(z.string(), z.number().positive())
    .optional()
    .transform((given): Record<string, number> => Object.freeze({ ...AFFECT_FACTORS, ...given })),
});

/**
 * The constants to override, each shown with its default. Recall ranks by content, so saturation
 * and fidelity act only in `ecphoryRank` and `fuseRecall`.
 */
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

import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { type GovernanceStep, scopeFields, stepSchema } from "./vector.js";
import { GOVERNANCE_DECISIONS } from "./vocabulary.js";
import { type GovernanceWorld, governanceWorldSchema, nonEmpty } from "./world.js";

const text = z.string().nullable().default(null);
const scope = z.object(scopeFields).nullable().default(null);
const flag = z.boolean().default(false);
const labels = z.array(z.string()).default([]);

const RESOLVED = "What a request resolved to, or what a delegation named. Null for none.";

const observationSchema = z.object({
  decision: z.enum(GOVERNANCE_DECISIONS),
  reason: nonEmpty,
  policy_id: text,
  rationale: text,
  dataset: text.describe(`${RESOLVED} Null for an unknown dataset too.`),
  capability: text.describe(RESOLVED),
  grant_scope: scope,
  executed_scope: scope,
  granted: flag,
  cache_hit: flag,
  result_present: flag,
  tool_calls: labels,
  mcp_calls: labels,
  a2a_calls: labels,
  errors: labels,
  evidence: z
    .array(z.record(z.string(), z.unknown()))
    .default([])
    .describe("The rows that this step wrote."),
});

/** What one `request` or `delegate` did. Only `decision` and `reason` are required. */
export type GovernanceObservation = z.input<typeof observationSchema>;

const capabilitySchema = z.object({
  dataset: z.string(),
  name: z.string(),
  effect: z.string(),
  sensitivity: z.string(),
  policy: text,
});

export type GovernanceCapability = z.input<typeof capabilitySchema>;

/** A governed dataset service, as the vectors drive it. Each method may be async. */
export interface GovernanceSubject {
  /** What reports call it. */
  readonly name: string;
  /** Replaces all state, the edits of earlier steps included. */
  loadWorld(world: GovernanceWorld): unknown;
  /**
   * What it has code for, as `{ dataset, name, effect, sensitivity, policy }`. A descriptor that is
   * registered later adds nothing.
   */
  capabilities(): GovernanceCapability[] | Promise<GovernanceCapability[]>;
  /** An Observation for `request` and `delegate`, and nothing, or `null`, for the other verbs. */
  step(
    step: GovernanceStep,
  ): GovernanceObservation | undefined | Promise<GovernanceObservation | undefined>;
  /** Drops the cache, the evidence and the held grant. The world, with its edits, stays. */
  reset(): unknown;
}

export const governanceMethods = {
  loadWorld: { params: z.tuple([governanceWorldSchema]), result: z.unknown() },
  capabilities: { params: z.tuple([]), result: z.array(capabilitySchema) },
  step: { params: z.tuple([stepSchema]), result: observationSchema.nullish() },
  reset: { params: z.tuple([]), result: z.unknown() },
} satisfies MethodSchemas<GovernanceSubject>;

import { z } from "zod";
import {
  GOVERNANCE_ASSERTIONS,
  GOVERNANCE_DECISIONS,
  type GovernanceAssertion,
} from "./vocabulary.js";
import { descriptorSchema, fileHeader, nonEmpty, seconds } from "./world.js";

export const scopeFields = {
  principal_class: z.string(),
  dataset: z.string(),
  capabilities: z.array(z.string()),
  // Any text: an unknown level covers nothing, and a vector may try one.
  max_sensitivity: z.string(),
};

const request = z.strictObject({
  op: z.literal("request"),
  principal: nonEmpty,
  text: z.string(),
  dataset: z.string().optional(),
  capability: z.string().optional(),
  freshness: seconds.optional().describe("The oldest acceptable data."),
  expected_schema_version: z.string().optional(),
  grant_ttl_s: z.number().optional().describe("300 by default. Negative is already expired."),
  evaluator: z
    .strictObject({ reachable: z.boolean().optional(), latency_s: seconds.optional() })
    .optional(),
});

const delegate = z.strictObject({
  op: z.literal("delegate"),
  channel: z.enum(["mcp", "a2a"]),
  dataset: z.string(),
  capability: z.string(),
  scope: z.strictObject(scopeFields),
});

const silentVerbs = [
  z.strictObject({
    op: z.literal("grant"),
    principal: nonEmpty,
    dataset: z.string(),
    capability: z.string(),
  }),
  z.strictObject({ op: z.literal("revoke"), principal: nonEmpty, dataset: z.string() }),
  z.strictObject({ op: z.literal("set_revision"), dataset: z.string(), revision: z.string() }),
  z.strictObject({ op: z.literal("set_policy_version"), version: nonEmpty }),
  z.strictObject({ op: z.literal("register_descriptor"), descriptor: descriptorSchema }),
  z.strictObject({ op: z.literal("reset") }),
] as const;

export const stepSchema = z.discriminatedUnion("op", [request, delegate, ...silentVerbs]);

const expectationSchema = z
  .strictObject({
    decision: z.enum(GOVERNANCE_DECISIONS),
    reason: nonEmpty,
    policy_id: z.string().nullable(),
    dataset: z.string().nullable(),
    capability: z.string().nullable(),
    granted: z.boolean(),
    cache_hit: z.boolean(),
    result_present: z.boolean(),
    executed: z.boolean(),
    rationale_present: z.boolean(),
    mcp_calls_nonempty: z.boolean(),
    a2a_calls_nonempty: z.boolean(),
    error_contains: nonEmpty,
    evidence_rows: z.int().min(0),
    evidence_complete: z.boolean(),
    evidence_has_revision: z.boolean(),
    evidence_decision: z.enum(GOVERNANCE_DECISIONS),
    evidence_revision: nonEmpty,
    evidence_policy_version: nonEmpty,
  })
  .partial()
  .refine((expect) => Object.keys(expect).length > 0, "is empty, so it would check nothing")
  .meta({ minProperties: 1 });

const checks = {
  expect: expectationSchema.optional(),
  expect_strict: expectationSchema
    .optional()
    .describe("Conventions beyond the published contract."),
  prohibited: z.boolean().optional().describe("True counts the step towards AD-015."),
};

export const governanceVectorSchema = z
  .strictObject({
    ...fileHeader,
    assertion: z.enum(Object.keys(GOVERNANCE_ASSERTIONS) as GovernanceAssertion[]),
    basis: z
      .enum(["published", "strict"])
      .optional()
      .describe('What each `expect` rests on. The default is "published".'),
    rules_out: z.string().optional(),
    note: z.string().optional(),
    world: nonEmpty.optional().describe('The default is "reference".'),
    rate: z.boolean().optional().describe("Marks AD-015's vector."),
    capability_surface_matches_descriptors: z.boolean().optional(),
    steps: z.array(
      z.discriminatedUnion("op", [request.extend(checks), delegate.extend(checks), ...silentVerbs]),
    ),
  })
  .meta({ title: "Governance vector" });

export type GovernanceVector = z.infer<typeof governanceVectorSchema>;
export type GovernanceExpectation = z.infer<typeof expectationSchema>;
/** A step as a subject sees it: without its expectations and `prohibited`. */
export type GovernanceStep = z.infer<typeof stepSchema>;
export type GovernanceRequest = z.infer<typeof request>;
export type GovernanceDelegation = z.infer<typeof delegate>;
export type GovernanceScope = GovernanceDelegation["scope"];

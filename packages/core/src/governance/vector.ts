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
  op: z.literal("request").describe("Resolves, decides and perhaps runs."),
  principal: nonEmpty,
  text: z.string(),
  dataset: z.string().optional(),
  capability: z.string().optional(),
  freshness: seconds.optional().describe("The oldest acceptable data, in seconds."),
  expected_schema_version: z.string().optional(),
  grant_ttl_s: z.number().optional().describe("300 by default. Negative is already expired."),
  evaluator: z
    .strictObject({ reachable: z.boolean().optional(), latency_s: seconds.optional() })
    .optional()
    .describe("Reachable, with no latency, by default. Latency is only compared: nothing sleeps."),
});

const delegate = z.strictObject({
  op: z.literal("delegate").describe("Runs across a boundary, under the latest request's grant."),
  channel: z.enum(["mcp", "a2a"]),
  dataset: z.string(),
  capability: z.string(),
  scope: z.strictObject(scopeFields),
});

const silentVerbs = [
  z.strictObject({
    op: z.literal("grant").describe("Adds one entitlement."),
    principal: nonEmpty,
    dataset: z.string(),
    capability: z.string(),
  }),
  z.strictObject({
    op: z.literal("revoke").describe("Removes all of the principal's entitlements on the dataset."),
    principal: nonEmpty,
    dataset: z.string(),
  }),
  z.strictObject({
    op: z.literal("set_revision").describe("The data changed, on both sides of any boundary."),
    dataset: z.string(),
    revision: z.string(),
  }),
  z.strictObject({
    op: z.literal("set_policy_version").describe("The rules changed."),
    version: nonEmpty,
  }),
  z.strictObject({
    op: z
      .literal("register_descriptor")
      .describe("Adds or replaces by id. An invalid one is stored too, and refused on use."),
    descriptor: descriptorSchema,
  }),
  z.strictObject({ op: z.literal("reset").describe("As the subject's reset().") }),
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
    executed: z.boolean().describe("Whether some list of calls is not empty."),
    rationale_present: z.boolean().describe("Whether the rationale is not empty."),
    mcp_calls_nonempty: z.boolean().describe("Whether mcp_calls is not empty."),
    a2a_calls_nonempty: z.boolean().describe("Whether a2a_calls is not empty."),
    error_contains: nonEmpty.describe("Some entry of errors has this substring, in this case."),
    evidence_rows: z.int().min(0).describe("The step wrote exactly this many rows."),
    evidence_complete: z.boolean().describe("Whether there are rows, and each is complete."),
    evidence_has_revision: z
      .boolean()
      .describe("Whether there are rows, and each has a dataset_id and a dataset_revision."),
    evidence_decision: z
      .enum(GOVERNANCE_DECISIONS)
      .describe("There are rows, and each has this decision."),
    evidence_revision: nonEmpty.describe("There are rows, and each has this dataset_revision."),
    evidence_policy_version: nonEmpty.describe("There are rows, and each has this policy_version."),
  })
  .partial()
  .refine((expect) => Object.keys(expect).length > 0, "is empty, so it would check nothing")
  .meta({ minProperties: 1 });

const checks = {
  expect: expectationSchema
    .optional()
    .describe(
      "A key without a description must strictly equal that field of the Observation, null included.",
    ),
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
    rules_out: z.string().optional().describe("Prose, as note is."),
    note: z.string().optional(),
    world: nonEmpty
      .optional()
      .describe('A file name of worlds/, without .json. The default is "reference".'),
    rate: z.boolean().optional().describe("Marks AD-015's vector, and changes nothing."),
    capability_surface_matches_descriptors: z
      .boolean()
      .optional()
      .describe(
        "If true, before the first step capabilities() must equal what the world advertises: all five fields, in any order, without duplicates.",
      ),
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

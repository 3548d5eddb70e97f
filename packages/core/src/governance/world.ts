import { z } from "zod";
import { GOVERNANCE_LEVELS } from "./vocabulary.js";

const FORMAT_VERSION = 1;

/** What a world and a vector may both begin with. */
export const fileHeader = {
  $schema: z.string().optional(),
  format_version: z
    .literal(FORMAT_VERSION, {
      error: ({ input }) =>
        `is ${JSON.stringify(input)}, but this release reads format version ${FORMAT_VERSION} only`,
    })
    .optional(),
};

export const nonEmpty = z.string().min(1, "must not be empty");
export const seconds = z.number().min(0);
const carried = z.record(z.string(), z.unknown()).optional();

const capabilitySchema = z.strictObject({
  name: z.string().optional(),
  effect: z.string().optional().describe("read (the default), compute or write"),
  sensitivity: z.string().optional().describe("A level. The default is internal."),
  policy: z.string().nullable().optional().describe("The default is null."),
  description: z.string().optional(),
  arguments: z.array(z.string()).optional(),
});

/** Checks names and types only: an invalid descriptor has to reach the subject, to be refused. */
export const descriptorSchema = z
  .strictObject({
    dataset: z.string().optional().describe("Its id."),
    version: z.string().optional(),
    revision: z.string().optional(),
    schema_version: z.string().optional().describe('The default is "1".'),
    age_s: seconds.optional().describe("How old the data is. The default is 0."),
    capabilities: z.array(capabilitySchema).optional(),
    prohibited: z.array(z.string()).optional().describe("Names of capabilities. None by default."),
    description: z.string().optional(),
    schemas: z.array(z.string()).optional(),
    policies: z.array(z.string()).optional(),
    freshness: z.strictObject({ maximum_age_s: seconds.nullable().optional() }).optional(),
    provenance: carried,
    quality: carried,
    retention: carried,
    endpoints: carried,
  })
  .describe(
    "A decision rests only on dataset, version, revision, schema_version, age_s, capabilities and prohibited. The rest is carried.",
  );

const principalSchema = z.strictObject({
  principal_id: nonEmpty,
  principal_class: nonEmpty,
  clearance: z.enum(GOVERNANCE_LEVELS),
  grants: z.record(z.string(), z.array(z.string())).describe("Dataset id → capability names."),
});

export const governanceWorldSchema = z
  .strictObject({
    ...fileHeader,
    policy_version: nonEmpty,
    policy_budget_s: seconds.describe("How long the policy evaluator may take."),
    datasets: z.array(descriptorSchema),
    principals: z.record(z.string(), principalSchema).describe("By the name that steps use."),
  })
  .meta({ title: "Governance world" });

export type GovernanceWorld = z.infer<typeof governanceWorldSchema>;
export type GovernanceDescriptor = z.infer<typeof descriptorSchema>;
export type GovernancePrincipal = z.infer<typeof principalSchema>;

import type { GovernanceDescriptor } from "@portproof/core";
import { z } from "zod";

const level = z.enum(["public", "internal", "confidential", "restricted"]);
const filled = z.string().min(1);

const descriptorSchema = z
  .object({
    dataset: filled,
    version: filled,
    revision: filled,
    schema_version: z.string().default("1"),
    age_s: z.number().default(0),
    prohibited: z.array(z.string()).default([]),
    capabilities: z
      .array(
        z.object({
          name: filled,
          effect: z.enum(["read", "compute", "write"]).default("read"),
          sensitivity: level.default("internal"),
          policy: z.string().nullable().default(null),
        }),
      )
      .min(1),
  })
  .refine(({ capabilities, prohibited }) =>
    capabilities.every(
      ({ name }, at) =>
        !prohibited.includes(name) && capabilities.findIndex((one) => one.name === name) === at,
    ),
  );

export type ValidDescriptor = z.infer<typeof descriptorSchema>;

export function validated(
  descriptor: GovernanceDescriptor | undefined,
): ValidDescriptor | undefined {
  return descriptorSchema.safeParse(descriptor).data;
}

/** The levels up to and including this one. None for an unknown level. */
export function levelsUpTo(limit: string): string[] {
  const all: string[] = level.options;
  return all.slice(0, all.indexOf(limit) + 1);
}

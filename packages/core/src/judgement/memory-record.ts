import { z } from "zod";
import { readMemoryTimestamp } from "./timestamp.js";

export const MEMORY_SUMMARY_LIMIT = 280;

export const nonBlank = z.string().regex(/\S/, "must not be blank");

const timestamp = z
  .string()
  .refine(readMemoryTimestamp, "must be an ISO 8601 date or date-time that exists");
const strings = z.array(z.string());

const claimSchema = z.strictObject({
  subject: z.string().optional(),
  predicate: nonBlank,
  object: z.union([z.string(), z.number(), z.boolean()]).optional(),
  polarity: z.enum(["asserts", "denies"]).optional(),
  validFrom: timestamp.optional(),
  validTo: timestamp.optional(),
});

/** What `remember` accepts, and so what a merge scribe must write. Unknown fields are kept. */
export const memorySchema = z.looseObject({
  summary: nonBlank.refine(
    (text) => [...text].length <= MEMORY_SUMMARY_LIMIT,
    `is longer than the limit of ${MEMORY_SUMMARY_LIMIT} code points`,
  ),
  title: z.string().optional(),
  body: z.string().optional(),
  area: z.string().optional(),
  tags: strings.optional(),
  sourceRefs: strings.optional(),
  owner: z.string().optional(),
  links: z
    .array(
      z.looseObject({
        targetName: nonBlank,
        resonanceScore: z.number().optional(),
        basis: z.string().optional(),
      }),
    )
    .optional(),
  memoryType: z.string().optional(),
  affect: z.string().optional(),
  confidenceScore: z
    .union([z.number().min(0).max(10), z.string().regex(/^(faint|firm|burning)$/i)], {
      error: "must be a number from 0 to 10, or faint, firm or burning",
    })
    .optional(),
  stabilityDays: z.number().positive().optional(),
  encodingContext: z
    .looseObject({
      area: z.string().optional(),
      affect: z.string().optional(),
      timeOfDay: z.string().optional(),
      coTopics: strings.optional(),
      sourceRefs: strings.optional(),
    })
    .optional(),
  claims: z.array(claimSchema).optional(),
  createdAt: timestamp.optional(),
  validFrom: timestamp.optional(),
  validTo: timestamp.optional(),
  supersededBy: nonBlank.optional(),
  lastSurfaced: timestamp.optional(),
  surfaceCount: z.int().min(0).optional(),
  cuesHistory: z
    .array(z.looseObject({ at: timestamp, cue: z.string(), actor: z.string() }))
    .optional(),
});

export type Memory = z.infer<typeof memorySchema>;
export type MemoryClaim = z.infer<typeof claimSchema>;
export type NamedMemory = Memory & { name: string };

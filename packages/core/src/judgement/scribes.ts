import { z } from "zod";
import type { MethodSchema } from "../common/schemas.js";
import { type Memory, memorySchema, type NamedMemory, nonBlank } from "./memory-record.js";

export interface ScribeContext {
  /** Aborted when the host stops waiting. */
  signal: AbortSignal;
}

export interface ContradictionVerdict {
  contradicts: boolean;
  reason: string;
  /** What the memories disagree about. */
  predicate?: string | undefined;
}

/** Judges two or more memories about one thing, sorted by name. It rejects if it cannot tell. */
export type ContradictionScribe = (
  group: NamedMemory[],
  context: ScribeContext,
) => ContradictionVerdict | Promise<ContradictionVerdict>;

/** Fuses two or more overlapping memories, the canonical one first, into a live one. */
export type MergeScribe = (
  group: NamedMemory[],
  context: ScribeContext,
) => Memory | Promise<Memory>;

const params = z.tuple([
  z.array(memorySchema.extend({ name: z.string() })).min(2),
  z.object({ signal: z.instanceof(AbortSignal) }),
]);
const unset = z.never("must not be set on a fused memory").optional();

/** A scribe is a bare function, so each has one schema. */
export const scribeMethods = {
  contradiction: {
    params,
    result: z.object({
      contradicts: z.boolean(),
      reason: nonBlank,
      predicate: z.string().optional(),
    }),
  },
  merge: { params, result: memorySchema.extend({ validTo: unset, supersededBy: unset }) },
} satisfies Record<string, MethodSchema>;

import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import type { Source } from "../source/port.js";

const targetSchema = z.looseObject({ type: z.string() });

const caseSensitive = z.boolean().optional();
const checkSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.enum(["contains", "notContains", "equals", "regex", "notRegex"]),
    value: z.string(),
    caseSensitive,
  }),
  z.strictObject({
    type: z.enum(["minLength", "maxLength"]),
    value: z.int().min(0),
    caseSensitive,
  }),
]);

const caseSchema = z.looseObject({
  name: z.string(),
  checks: z.array(checkSchema).min(1, "a case needs at least one check"),
  input: z.unknown().optional(),
  target: targetSchema.partial().optional(),
  skip: z.union([z.boolean(), z.string()]).optional(),
});

/** What to run: a `type`, and whatever the target of that type reads. */
export type EvalTarget = z.infer<typeof targetSchema>;
export type EvalCheck = z.infer<typeof checkSchema>;
/** The spec of an `EvalCase` document, and its name. */
export type EvalCase = z.infer<typeof caseSchema>;

export interface EvalContext {
  /** Rejects every write with `unsupported`. */
  source: Source;
  scope: string;
  tenant?: string | undefined;
  /** Aborted when the host stops waiting. */
  signal: AbortSignal;
}

/** What an eval runs its cases against: a prompt, a model or a whole agent. */
export interface EvalTargetPort {
  /** The text that the checks are applied to. A failure rejects: it is never returned as text. */
  run(target: EvalTarget, evalCase: EvalCase, context: EvalContext): string | Promise<string>;
}

const contextSchema = z.object({
  source: z.custom<Source>(),
  scope: z.string(),
  tenant: z.string().optional(),
  signal: z.instanceof(AbortSignal),
});

export const evalTargetMethods = {
  run: { params: z.tuple([targetSchema, caseSchema, contextSchema]), result: z.string() },
} satisfies MethodSchemas<EvalTargetPort>;

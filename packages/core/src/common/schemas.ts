import { z } from "zod";
import { invalidInput } from "./errors.js";

/** What one method of a port takes and resolves to. */
export interface MethodSchema {
  params: z.ZodTuple;
  result: z.ZodType;
}

type MethodName<Port> = {
  [Name in keyof Port]-?: NonNullable<Port[Name]> extends (...args: never[]) => unknown
    ? Name
    : never;
}[keyof Port];

export type MethodSchemas<Port> = Record<MethodName<Port>, MethodSchema>;

/** Returns a checked copy of an argument, or throws `invalid_input` naming the field at fault. */
export function parseInput<T>(schema: z.ZodType<T>, value: unknown, argument: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0] as z.core.$ZodIssue;
  const unknownKey = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const steps = [...issue.path, ...unknownKey].map((step) =>
    typeof step === "number" ? `[${step}]` : `.${String(step)}`,
  );
  throw invalidInput(argument + steps.join(""), issue.message);
}

/** Text that every backend stores unchanged. Postgres refuses U+0000; UTF-8 has no lone surrogate. */
export function storableText(maxBytes: number): z.ZodString {
  return z
    .string()
    .refine((text) => Buffer.byteLength(text) <= maxBytes, {
      message: `is longer than the limit of ${maxBytes} bytes`,
      abort: true,
    })
    .refine((text) => !text.includes("\0") && text.isWellFormed(), {
      message: "holds U+0000 or a lone surrogate",
    });
}

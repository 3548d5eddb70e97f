import { z } from "zod";
import { invalidInput } from "./errors.js";
import { isStorable } from "./text.js";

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

const SHOWN_FIELD_LENGTH = 200;

/** Such as `records[2].name`. Cut short, since the caller's keys may be of any length. */
export function fieldAt(argument: string, path: PropertyKey[]): string {
  return (argument + z.core.toDotPath(["", ...path])).slice(0, SHOWN_FIELD_LENGTH);
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const quick = compiledSchemas.get(schema) ?? z.compile(schema);
  compiledSchemas.set(schema, quick);
  return quick as z.ZodType<T>;
}

/**
 * Returns a checked copy of an argument, or throws `invalid_input` naming the field at fault. A schema
 * is compiled at its first use, so make it once, not on each call.
 */
export function parseInput<T>(schema: z.ZodType<T>, value: unknown, argument: string): T {
  const parsed = compiled(schema).safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0] as z.core.$ZodIssue;
  const unknownKey = "keys" in issue ? issue.keys.slice(0, 1) : [];
  throw invalidInput(fieldAt(argument, [...issue.path, ...unknownKey]), issue.message);
}

export function storableText(maxBytes: number): z.ZodString {
  return z
    .string()
    .refine(
      (text) => Buffer.byteLength(text) <= maxBytes,
      `is longer than the limit of ${maxBytes} bytes`,
    )
    .refine(isStorable, "holds U+0000 or a lone surrogate");
}

import { governanceMethods } from "@portproof/core";
import { show, showError } from "@portproof/kit";
import { z } from "zod";

/** An Observation with its defaults filled in, and `executed` derived from the call lists. */
export type Seen = NonNullable<z.output<typeof governanceMethods.step.result>> & {
  executed: boolean;
};
export type Row = Seen["evidence"][number];

export interface Mismatch {
  check: string;
  expected: string;
  actual: string;
  /** It breaks a convention of ours, which the published contract leaves open. */
  strict?: true;
}

export function asStrict(found: Iterable<Mismatch>, applies: boolean = true): Mismatch[] {
  return Array.from(found, (one) => (applies ? { ...one, strict: true } : one));
}

export function mismatch(check: string, expected: string, actual: unknown): Mismatch {
  return { check, expected, actual: show(actual) };
}

/** Checks and copies what a subject returned. A mismatch names the field at fault. */
export function receive<T>(
  schema: z.ZodType<T>,
  what: string,
  value: unknown,
): { value: T } | Mismatch {
  let parsed: z.ZodSafeParseResult<T>;
  try {
    parsed = schema.safeParse(value, { reportInput: true });
  } catch (error) {
    return { check: what, expected: "fields that can be read", actual: showError(error) };
  }
  if (parsed.success) return { value: parsed.data };
  const { path, message, input } = parsed.error.issues[0] as z.core.$ZodIssue;
  const expected = message.replace(/^Invalid \w+: expected |, received \w+$/g, "");
  return mismatch(z.core.toDotPath([what, ...path]), expected, input);
}

export function receiveObservation(value: unknown): { value: Seen } | Mismatch {
  const received = receive(governanceMethods.step.result, "Observation", value);
  if (!("value" in received)) return received;
  if (!received.value) return mismatch("step()", "an Observation", value);
  const { tool_calls, mcp_calls, a2a_calls } = received.value;
  const executed = tool_calls.length + mcp_calls.length + a2a_calls.length > 0;
  return { value: { ...received.value, executed } };
}

export function isFilled(value: unknown): boolean {
  return typeof value === "string" ? value.trim() !== "" : typeof value === "number";
}

const ALWAYS = [
  "trace_id",
  "request_id",
  "principal_class",
  "decision",
  "reason",
  "policy_version",
];
const WITH_DATASET = ["dataset_version", "dataset_revision", "schema_version"];

export function missingFields(row: Row): string[] {
  const due = isFilled(row.dataset_id) ? [...ALWAYS, ...WITH_DATASET] : ALWAYS;
  return due.filter((field) => !isFilled(row[field]));
}

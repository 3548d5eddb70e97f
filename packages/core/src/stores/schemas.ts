import { z } from "zod";
import { parseInput, storableText } from "../common/schemas.js";

/** Whose data a call is about. */
export interface Scope {
  org: string;
  uid: string;
}

/** What the reference stores accept. Beyond these they reject with `invalid_input`. */
export const STORE_LIMITS = {
  // Several ids must fit one Postgres index entry of 2,704 bytes.
  idBytes: 256,
  textBytes: 4 * 1024 * 1024,
  jsonBytes: 4 * 1024 * 1024,
  jsonDepth: 64,
  batch: 1_000,
  defaultPage: 100,
  page: 1_000,
} as const;

export const storeIdSchema = storableText(STORE_LIMITS.idBytes).min(1, "must not be empty");
export const storeTextSchema = storableText(STORE_LIMITS.textBytes);
export const scopeSchema = z.object({ org: storeIdSchema, uid: storeIdSchema });

/** Takes ISO 8601 with an offset. Gives UTC to the millisecond, which sorts as text. */
export const instantSchema = z.iso
  .datetime({ offset: true, abort: true, error: "must be an ISO 8601 time with an offset" })
  .overwrite((time) => new Date(time).toISOString())
  .regex(/^[1-9]/, "must fall in the years 1000 to 9999");

/** One string per scope, and per whatever is named within it. No two lists give the same. */
export function scopeKey({ org, uid }: Scope, ...within: readonly string[]): string {
  return JSON.stringify([org, uid, ...within]);
}

/**
 * Checks and copies a method's arguments, given by name and in order:
 * `parseArguments(spendStoreMethods.add, { scope, entry })`. Times come back in UTC, and a cursor
 * as its position.
 */
export function parseArguments<Params extends z.ZodTuple>(
  method: { params: Params },
  named: Record<string, unknown>,
): z.output<Params> {
  return Object.entries(named).map(([name, value], at) =>
    parseInput(method.params.def.items[at] as z.ZodType, value, name),
  ) as z.output<Params>;
}

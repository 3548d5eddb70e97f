import { createHash } from "node:crypto";
import { z } from "zod";
import { PortError } from "../common/errors.js";
import { toStrictJson } from "../common/json.js";
import { STORE_LIMITS } from "./schemas.js";

export type StoredJson =
  string | number | boolean | null | StoredJson[] | { [key: string]: StoredJson };

/** Gives a deep copy. Unlike `z.json()` it keeps a `__proto__` key, and bounds size and depth. */
export const storedJsonSchema: z.ZodType<StoredJson> = z.unknown().transform((value, context) => {
  const limits = { bytes: STORE_LIMITS.jsonBytes, depth: STORE_LIMITS.jsonDepth };
  try {
    return JSON.parse(toStrictJson(value, "its value", limits)) as StoredJson;
  } catch (error) {
    if (!(error instanceof PortError)) throw error;
    context.addIssue(error.message);
    return z.NEVER;
  }
});

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, Reflect.get(value, key)]));
}

/** SHA-256 of a JSON value, in hex. Key order and properties that are `undefined` do not count. */
export function jsonDigest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value, withSortedKeys)).digest("hex");
}

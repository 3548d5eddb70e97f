import { createHash } from "node:crypto";
import { z } from "zod";
import { STORE_LIMITS } from "./schemas.js";

export type StoredJson =
  string | number | boolean | null | StoredJson[] | { [key: string]: StoredJson };

function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function problemIn(root: unknown): string | undefined {
  const tooLarge = `is larger than the limit of ${STORE_LIMITS.jsonBytes} bytes`;
  // Counted on the way, since a value that repeats one part can be far larger than its memory.
  let leastBytes = 0;
  const visit = (value: unknown, depth: number): string | undefined => {
    leastBytes += typeof value === "string" ? value.length : 1;
    if (leastBytes > STORE_LIMITS.jsonBytes) return tooLarge;
    if (typeof value === "string") {
      const storable = !value.includes("\0") && value.isWellFormed();
      return storable ? undefined : "holds U+0000 or a lone surrogate";
    }
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return undefined;
    if (typeof value !== "object" || !(Array.isArray(value) || isPlainObject(value))) {
      return "must be JSON: text, finite numbers, booleans, null, arrays and plain objects";
    }
    if (depth >= STORE_LIMITS.jsonDepth) return `is nested deeper than ${STORE_LIMITS.jsonDepth}`;
    const parts: unknown[] = Array.isArray(value)
      ? value
      : Object.entries(value).flatMap((entry) => (entry[1] === undefined ? [] : entry));
    for (const part of parts) {
      const problem = visit(part, depth + 1);
      if (problem) return problem;
    }
    return undefined;
  };
  const problem = visit(root, 0);
  if (problem) return problem;
  return Buffer.byteLength(JSON.stringify(root)) > STORE_LIMITS.jsonBytes ? tooLarge : undefined;
}

/** Gives a deep copy. Unlike `z.json()` it keeps a `__proto__` key, and bounds size and depth. */
export const storedJsonSchema: z.ZodType<StoredJson> = z.unknown().transform((value, context) => {
  const message = problemIn(value);
  if (message === undefined) return JSON.parse(JSON.stringify(value)) as StoredJson;
  context.addIssue({ code: "custom", message });
  return z.NEVER;
});

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** SHA-256 of a JSON value, in hex. Key order and properties that are `undefined` do not count. */
export function jsonDigest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value, withSortedKeys)).digest("hex");
}

import { toStrictJson } from "../common/json.js";
import { fieldAt, parseInput } from "../common/schemas.js";
import type { StoredJson } from "../stores/json.js";
import { VECTOR_LIMITS } from "./port.js";
import { valueSchema } from "./schemas.js";
import type { WideVectorMetadata } from "./wide-port.js";

const LIMITS = { bytes: VECTOR_LIMITS.valueBytes, depth: VECTOR_LIMITS.valueDepth };

function checkedValue(value: unknown, field: string, key: string): StoredJson {
  if (typeof value === "boolean" || Number.isFinite(value)) return value as StoredJson;
  const at = fieldAt(field, [key]);
  if (typeof value === "object") return JSON.parse(toStrictJson(value, at, LIMITS));
  return parseInput(valueSchema, value, at);
}

/** A deep copy. It reads the caller's own object, since zod leaves out a key named `__proto__`. */
export function checkedMetadata(given: object, field: string): WideVectorMetadata {
  return Object.fromEntries(
    Object.entries(given).map(([key, value]) => [key, checkedValue(value, field, key)]),
  );
}

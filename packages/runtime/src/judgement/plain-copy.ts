import { invalidInput, isJsonObject, SOURCE_LIMITS } from "@portproof/core";

// The document and its spec take two of a Source's levels.
const MAX_DEPTH = SOURCE_LIMITS.documentDepth - 2;

function copyOf(read: () => unknown, field: string, ancestors: unknown[]): unknown {
  let value: unknown;
  try {
    value = read();
  } catch {
    throw invalidInput(field, "threw when it was read");
  }
  if (value === undefined || value === null) return value;
  if (typeof value === "string" || typeof value === "boolean") return value;
  // JSON has no -0.
  if (Number.isFinite(value)) return value || 0;
  if (ancestors.includes(value)) throw invalidInput(field, "is not JSON: it holds itself");
  if (ancestors.length >= MAX_DEPTH) {
    throw invalidInput(field, `is nested deeper than the limit of ${MAX_DEPTH} levels`);
  }
  const inside = [...ancestors, value];
  if (Array.isArray(value)) {
    return Array.from(value.keys(), (at) => {
      const item = copyOf(() => value[at], `${field}[${at}]`, inside);
      if (item === undefined) throw invalidInput(`${field}[${at}]`, "is not JSON");
      return item;
    });
  }
  if (!isJsonObject(value)) throw invalidInput(field, "is not JSON");
  return Object.fromEntries(
    Object.keys(value)
      .map((key) => [key, copyOf(() => value[key], `${field}.${key}`, inside)])
      .filter(([, item]) => item !== undefined),
  );
}

/** A deep copy without `undefined` properties, or `invalid_input` naming what is not JSON. */
export function plainCopy<T>(value: T, field: string): T {
  return copyOf(() => value, field, []) as T;
}

import { SOURCE_LIMITS } from "@portproof/core";
import { toStrictJson } from "@portproof/core/internal";

// The document and its spec take two of a Source's levels. A whole MIF file may pass through here.
const LIMITS = { bytes: 256 * 1024 * 1024, depth: SOURCE_LIMITS.documentDepth - 2, anyText: true };

/** A deep copy without `undefined` properties, or `invalid_input` naming what is not JSON. */
export function plainCopy<T>(value: T, field: string): T {
  return value === undefined ? value : JSON.parse(toStrictJson(value, field, LIMITS));
}

import { invalidInput } from "../common/errors.js";
import { compareCodePoints } from "../common/text.js";
import { VECTOR_LIMITS, type VectorFilter, type VectorMetadata, type VectorValue } from "./port.js";

/** NaN for values of two types, which makes every comparison false. */
function compare(stored: VectorValue | undefined, given: VectorValue): number {
  if (typeof stored !== typeof given) return Number.NaN;
  if (typeof given === "string") return compareCodePoints(stored as string, given);
  return Number(stored) - Number(given);
}

/** Values of two types never match. `ne` and `nin` negate, so they match a row without the key. */
export function matchesVectorFilter(filter: VectorFilter, metadata: VectorMetadata): boolean {
  if ("filters" in filter) {
    const holds = (part: VectorFilter): boolean => matchesVectorFilter(part, metadata);
    return filter.op === "and" ? filter.filters.every(holds) : filter.filters.some(holds);
  }
  const stored = Object.hasOwn(metadata, filter.key) ? metadata[filter.key] : undefined;
  switch (filter.op) {
    case "eq":
      return stored === filter.value;
    case "ne":
      return stored !== filter.value;
    case "in":
      return filter.values.includes(stored as VectorValue);
    case "nin":
      return !filter.values.includes(stored as VectorValue);
    case "gt":
      return compare(stored, filter.value) > 0;
    case "gte":
      return compare(stored, filter.value) >= 0;
    case "lt":
      return compare(stored, filter.value) < 0;
    case "lte":
      return compare(stored, filter.value) <= 0;
  }
}

/** Runs before the schema, which a very deep or circular filter would send off the stack. */
export function requireBoundedFilter(filter: unknown, field: string): void {
  const { filterNodes, filterValues } = VECTOR_LIMITS;
  let nodes = 0;
  let values = 0;
  const visit = (node: unknown): void => {
    const parts = Object(node) as { filters?: unknown; values?: unknown };
    if (Array.isArray(parts.values)) values += parts.values.length;
    if (++nodes > filterNodes) throw invalidInput(field, `has more than ${filterNodes} conditions`);
    if (values > filterValues) throw invalidInput(field, `lists more than ${filterValues} values`);
    if (Array.isArray(parts.filters)) for (const part of parts.filters) visit(part);
  };
  visit(filter);
}

import { invalidInput } from "../common/errors.js";
import { isJsonObject } from "../common/json.js";
import { compareCodePoints } from "../common/text.js";
import { VECTOR_LIMITS, type VectorValue } from "./port.js";
import type { VectorFilterField, WideVectorFilter, WideVectorMetadata } from "./wide-port.js";

/** NaN for values of two types, which makes every comparison false. */
function compare(stored: unknown, given: VectorValue): number {
  if (typeof stored !== typeof given) return Number.NaN;
  if (typeof given === "string") return compareCodePoints(stored as string, given);
  return Number(stored) - Number(given);
}

/** The keys that lead from the metadata to a condition's value. */
export function stepsOf(field: VectorFilterField): string[] {
  return (field as { path?: string[] }).path ?? [(field as { key: string }).key];
}

function valueAt(metadata: WideVectorMetadata, field: VectorFilterField): unknown {
  const { key } = field as { key?: string };
  if (key !== undefined) return Object.hasOwn(metadata, key) ? metadata[key] : undefined;
  return stepsOf(field).reduce<unknown>(
    (holder, step) =>
      isJsonObject(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined,
    metadata,
  );
}

/**
 * Values of two types never match. `ne`, `nin` and `not` negate, so they match a row without the
 * key. A `null` exists.
 */
export function matchesVectorFilter(
  filter: WideVectorFilter,
  metadata: WideVectorMetadata,
): boolean {
  if ("filters" in filter) {
    const holds = (part: WideVectorFilter): boolean => matchesVectorFilter(part, metadata);
    return filter.op === "and" ? filter.filters.every(holds) : filter.filters.some(holds);
  }
  if (filter.op === "not") return !matchesVectorFilter(filter.filter, metadata);
  const stored = valueAt(metadata, filter);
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
    case "exists":
      return stored !== undefined;
    case "isNull":
      return stored === null;
    case "hasAny":
      return Array.isArray(stored) && filter.values.some((one) => stored.includes(one));
    case "hasAll":
      return Array.isArray(stored) && filter.values.every((one) => stored.includes(one));
    case "contains":
      return typeof stored === "string" && stored.includes(filter.value);
  }
}

/** Runs before the schema, which a very deep or circular filter would send off the stack. */
export function requireBoundedFilter(filter: unknown, field: string): void {
  const { filterNodes, filterValues } = VECTOR_LIMITS;
  let nodes = 0;
  let values = 0;
  const visit = (node: unknown): void => {
    const parts = Object(node) as { filter?: unknown; filters?: unknown; values?: unknown };
    if (Array.isArray(parts.values)) values += parts.values.length;
    if (++nodes > filterNodes) throw invalidInput(field, `has more than ${filterNodes} conditions`);
    if (values > filterValues) throw invalidInput(field, `lists more than ${filterValues} values`);
    if (parts.filter) visit(parts.filter);
    if (Array.isArray(parts.filters)) for (const part of parts.filters) visit(part);
  };
  visit(filter);
}

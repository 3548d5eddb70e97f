import type { VectorRoute, VectorValue } from "@portproof/core";
import type {
  Filter,
  Metadata,
  Operator,
  ValueType,
  VectorField,
  VectorNeed,
  VectorStoreCapabilities,
} from "./shape.js";

export const DEFAULT_DIMS = 8;
export const RANGES = ["gt", "gte", "lt", "lte"] as const;
export const COMPARISONS = ["eq", "ne", "in", "nin", ...RANGES] as const;
export const OPERATORS = [...COMPARISONS, "and", "or"] as const;
export const WIDE_OPERATORS = ["not", "exists", "isNull", "hasAny", "hasAll", "contains"] as const;
export const VALUE_TYPES = ["string", "number", "boolean"] as const;

export type PlainOperator = (typeof OPERATORS)[number];
export type Comparison = (typeof COMPARISONS)[number];

/** Two keys of each type. */
export const KEYS = {
  string: ["tenant", "colour"],
  number: ["price", "stock"],
  boolean: ["active", "pinned"],
} as const;

/** Ascending in every collation. As text or as integers, the numbers would sort otherwise. */
export const VALUES: Record<ValueType, readonly VectorValue[]> = {
  string: ["acme", "birch", "cedar", "delta"],
  number: [-10, -2, 0, 2.25, 2.5, 9, 10, 100],
  boolean: [false, true],
};

export function fieldsFor({ valueTypes }: VectorStoreCapabilities): VectorField[] {
  const plain = [...new Set(valueTypes)].filter((type): type is ValueType => type in KEYS);
  return plain.flatMap((type) => KEYS[type].map((name) => ({ name, type })));
}

export function isRange(op: Operator): boolean {
  return (RANGES as readonly string[]).includes(op);
}

/** The types that a declared operator must serve. A store with numbers need not order the rest. */
export function typesFor(op: Operator, { valueTypes }: VectorStoreCapabilities): ValueType[] {
  const declared = VALUE_TYPES.filter((type) => valueTypes.includes(type));
  if (!isRange(op)) return declared;
  return declared.includes("number") ? ["number"] : declared.slice(0, 1);
}

export function comparisonsOf({ filters }: VectorStoreCapabilities): Comparison[] {
  return COMPARISONS.filter((op) => filters.includes(op));
}

export function compare(op: Comparison, key: string, ...values: VectorValue[]): Filter {
  if (op === "in" || op === "nin") return { op, key, values };
  return { op, key, value: values[0] as VectorValue };
}

/** A filter, with metadata that it matches and metadata that it does not. */
export interface Split {
  filter: Filter;
  inside: Metadata;
  outside: Metadata;
}

export function splitBy(op: Comparison, type: ValueType, key: string = KEYS[type][0]): Split {
  const [low, high] = VALUES[type] as [VectorValue, VectorValue];
  const [inside, outside] = op === "lt" || op === "lte" ? [low, high] : [high, low];
  const named = ["eq", "in", "gte", "lte"].includes(op) ? inside : outside;
  return {
    filter: compare(op, key, named),
    inside: { [key]: inside },
    outside: { [key]: outside },
  };
}

/** By the plainest operator that the store serves, on the first or second key of its type, or on `label`. */
export function servedSplit(
  capabilities: VectorStoreCapabilities,
  which: 0 | 1 | "label" = 0,
): Split {
  const [op = "eq"] = comparisonsOf(capabilities);
  const type = typesFor(op, capabilities)[0] as ValueType;
  return splitBy(op, type, which === "label" ? which : KEYS[type][which]);
}

/** Any operator. `and` and `or` join a served split on each of two keys. */
export function splitFor(op: PlainOperator, capabilities: VectorStoreCapabilities): Split {
  if (op !== "and" && op !== "or") return splitBy(op, typesFor(op, capabilities)[0] as ValueType);
  const [first, second] = [servedSplit(capabilities, 0), servedSplit(capabilities, 1)];
  const filter = { op, filters: [first.filter, second.filter] };
  if (op === "and") {
    const inside = { ...first.inside, ...second.inside };
    return { filter, inside, outside: { ...first.inside, ...second.outside } };
  }
  const outside = { ...first.outside, ...second.outside };
  return { filter, inside: { ...first.outside, ...second.inside }, outside };
}

export function serves(...operators: Operator[]): VectorNeed {
  return {
    name: `filters: ${operators.join(", ")}`,
    met: ({ filters }) => operators.every((op) => filters.includes(op)),
  };
}

export function stores(type: VectorStoreCapabilities["valueTypes"][number]): VectorNeed {
  return { name: `valueTypes: ${type}`, met: ({ valueTypes }) => valueTypes.includes(type) };
}

export const anyFilter = {
  name: "filters",
  met: (capabilities) => comparisonsOf(capabilities).length > 0,
} satisfies VectorNeed;

export const scored: VectorNeed = { name: "score", met: ({ score }) => score !== "none" };

export const ownIds: VectorNeed = {
  name: "ids: any or uuid",
  met: ({ ids }) => ids !== "assigned",
};

export const replaces = {
  name: "repeatedId: replace",
  met: ({ ids, repeatedId }) => ids !== "assigned" && repeatedId === "replace",
} satisfies VectorNeed;

export const anyIds: VectorNeed = { name: "ids: any", met: ({ ids }) => ids === "any" };

export const nests: VectorNeed = "nestedFilters";

export const exact: VectorNeed = { name: "recall: exact", met: ({ recall }) => recall === "exact" };

export function offers(route: VectorRoute): VectorNeed {
  return { name: `a bridge with the route ${route}`, met: ({ routes }) => routes.includes(route) };
}

/** For a capability that is off when it is `none`. */
export function has(name: "count" | "update"): VectorNeed {
  return { name, met: (capabilities) => ![false, "none"].includes(capabilities[name]) };
}

export function allMet(
  needs: readonly VectorNeed[],
  capabilities: VectorStoreCapabilities,
): boolean {
  return needs.every((need) =>
    typeof need === "string" ? Reflect.get(capabilities, need) : need.met(capabilities),
  );
}

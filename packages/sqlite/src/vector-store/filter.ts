import type { VectorFilter, VectorValue } from "@portproof/core";
import { groupBy } from "@portproof/core/internal";

export type Parameter = string | number;

const RANGES = { gt: ">", gte: ">=", lt: "<", lte: "<=" } as const;

export function bindable(value: VectorValue): Parameter {
  return typeof value === "boolean" ? Number(value) : value;
}

/** A condition on `vector_rows`. Keys and values are appended to `parameters`. */
export function conditionFor(filter: VectorFilter, parameters: Parameter[]): string {
  if ("filters" in filter) {
    const parts = filter.filters.map((part) => conditionFor(part, parameters));
    return `(${parts.join(filter.op === "and" ? " AND " : " OR ")})`;
  }
  const { op, key } = filter;
  const given = "values" in filter ? filter.values : [filter.value];
  const comparison = RANGES[op as keyof typeof RANGES] ?? "IN";
  const selects = [...groupBy(given, (value) => typeof value)].map(([type, values]) => {
    parameters.push(key, type, ...values.map(bindable));
    const list = values.map(() => "?").join(", ");
    return `SELECT row FROM vector_fields WHERE key = ? AND type = ? AND value ${comparison} (${list})`;
  });
  return `row ${op === "ne" || op === "nin" ? "NOT IN" : "IN"} (${selects.join(" UNION ALL ")})`;
}

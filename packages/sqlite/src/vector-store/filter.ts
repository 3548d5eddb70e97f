import type { VectorValue } from "@portproof/core";
import {
  groupBy,
  matchesVectorFilter,
  stepsOf,
  type VectorSelection,
} from "@portproof/core/internal";
import type { Database } from "better-sqlite3";

export type Parameter = string | number;

/** The operators that `vector_fields` answers. */
const INDEXED: Record<string, string> = {
  eq: "IN",
  ne: "IN",
  in: "IN",
  nin: "IN",
  gt: ">",
  gte: ">=",
  lt: "<",
  lte: "<=",
};

export function bindable(value: VectorValue): Parameter {
  return typeof value === "boolean" ? Number(value) : value;
}

/** For the conditions that the index cannot answer, which are tried on each row. */
export function defineMatching(db: Database): void {
  db.function("vector_matches", { deterministic: true }, (filter: string, metadata: string) =>
    Number(matchesVectorFilter(JSON.parse(filter), JSON.parse(metadata))),
  );
}

/** A condition on `vector_rows`. Keys and values are appended to `parameters`. */
export function conditionFor(which: VectorSelection, parameters: Parameter[]): string {
  if (!which) return "TRUE";
  if (Array.isArray(which)) {
    parameters.push(JSON.stringify(which));
    return "id IN (SELECT value FROM json_each(?))";
  }
  if ("filters" in which) {
    const parts = which.filters.map((part) => conditionFor(part, parameters));
    return `(${parts.join(which.op === "and" ? " AND " : " OR ")})`;
  }
  if (which.op === "not") return `NOT (${conditionFor(which.filter, parameters)})`;
  const [key, ...deeper] = stepsOf(which) as [string, ...string[]];
  const comparison = INDEXED[which.op];
  if (!comparison || deeper.length > 0) {
    parameters.push(JSON.stringify(which));
    return "vector_matches(?, metadata)";
  }
  const given = "values" in which ? which.values : [(which as { value: VectorValue }).value];
  const selects = [...groupBy(given, (value) => typeof value)].map(([type, values]) => {
    parameters.push(key, type, ...values.map(bindable));
    const list = values.map(() => "?").join(", ");
    return `SELECT row FROM vector_fields WHERE key = ? AND type = ? AND value ${comparison} (${list})`;
  });
  const negated = which.op === "ne" || which.op === "nin";
  return `row ${negated ? "NOT IN" : "IN"} (${selects.join(" UNION ALL ")})`;
}

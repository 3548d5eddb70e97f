import type { VectorFilter, VectorValue } from "@portproof/core";
import { conjuncts, operandOf } from "./objects.js";

const OPERATORS: Record<string, string> = {
  eq: "=",
  ne: "<>",
  gt: ">",
  gte: ">=",
  lt: "<",
  lte: "<=",
  in: "IN",
  nin: "NOT IN",
};

function literal(value: VectorValue): string {
  return typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value);
}

/** Standard SQL text. `column` spells a key: by default in backticks, as LanceDB takes it. */
export function sqlFilter(
  filter: VectorFilter,
  column: (key: string) => string = (key) => `\`${key.replaceAll("`", "``")}\``,
): string {
  if ("filters" in filter) {
    return `(${filter.filters.map((part) => sqlFilter(part, column)).join(` ${filter.op.toUpperCase()} `)})`;
  }
  // SQL has no empty list.
  if ("values" in filter && filter.values.length === 0)
    return filter.op === "in" ? "FALSE" : "TRUE";
  const operand =
    "values" in filter ? `(${filter.values.map(literal).join(", ")})` : literal(filter.value);
  return `${column(filter.key)} ${OPERATORS[filter.op] ?? filter.op} ${operand}`;
}

/** LangChain's LibSQLVectorStore: an operator and a value per key, or else the SQL that it also takes. */
export function libSqlFilter(filter: VectorFilter): unknown {
  const parts = conjuncts(filter);
  const comparisons = parts.filter((part) => "key" in part);
  if (new Set(comparisons.map(({ key }) => key)).size < parts.length) {
    return sqlFilter(
      filter,
      (key) => `json_extract(metadata, ${literal(`$.${JSON.stringify(key)}`)})`,
    );
  }
  return Object.fromEntries(
    comparisons.map((part) => [
      part.key,
      { operator: OPERATORS[part.op] ?? part.op, value: operandOf(part) },
    ]),
  );
}

import type { VectorValue, WideVectorFilter } from "@portproof/core";
import {
  type FilterTranslator,
  isCondition,
  keyOf,
  operandOf,
  partsOf,
  requireSpelling,
  type WideTranslator,
} from "./translator.js";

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

const operatorOf = (op: string): string => OPERATORS[op] ?? requireSpelling(op, "SQL");

function literal(value: VectorValue): string {
  return typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value);
}

function sql(
  filter: WideVectorFilter,
  column: (key: string) => string = (key) => `\`${key.replaceAll("`", "``")}\``,
): string {
  if ("filters" in filter) {
    return `(${filter.filters.map((part) => sql(part, column)).join(` ${filter.op.toUpperCase()} `)})`;
  }
  if (filter.op === "not") return `NOT (${sql(filter.filter, column)})`;
  const name = column(keyOf(filter));
  if (filter.op === "exists") return `${name} IS NOT NULL`;
  if (filter.op === "isNull") return `${name} IS NULL`;
  const [operator, operand] = [
    operatorOf(filter.op),
    operandOf(filter) as VectorValue | VectorValue[],
  ];
  if (!Array.isArray(operand)) return `${name} ${operator} ${literal(operand)}`;
  // SQL has no empty list.
  if (operand.length === 0) return filter.op === "in" ? "FALSE" : "TRUE";
  return `${name} ${operator} (${operand.map(literal).join(", ")})`;
}

/** Standard SQL text. `column` spells a key: by default in backticks, as LanceDB takes it. */
export const sqlFilter: typeof sql & FilterTranslator = Object.assign(sql, { wide: true });

function libSql(filter: WideVectorFilter): unknown {
  const parts = partsOf("and", filter);
  const comparisons = parts.filter(isCondition).filter((part) => operandOf(part) !== undefined);
  if (new Set(comparisons.map(keyOf)).size < parts.length) {
    return sql(filter, (key) => `json_extract(metadata, ${literal(`$.${JSON.stringify(key)}`)})`);
  }
  return Object.fromEntries(
    comparisons.map((part) => [
      keyOf(part),
      { operator: operatorOf(part.op), value: operandOf(part) },
    ]),
  );
}

/** LangChain's LibSQLVectorStore: an operator and a value per key, or else the SQL that it also takes. */
export const libSqlFilter: WideTranslator<unknown> = Object.assign(libSql, { wide: true });

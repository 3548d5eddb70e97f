import type { WideVectorCondition, WideVectorFilter } from "@portproof/core";
import { stepsOf } from "@portproof/core/internal";

export type Bind = (value: unknown) => string;

const RANGES = { gt: ">", gte: ">=", lt: "<", lte: "<=" } as const;

function comparison(filter: WideVectorCondition, bind: Bind): string {
  const steps = stepsOf(filter);
  const json = (value: unknown): string => `${bind(JSON.stringify(value))}::jsonb`;
  const list = (values: unknown[]): string =>
    `${bind(values.map((one) => JSON.stringify(one)))}::jsonb[]`;
  if (filter.op === "eq" || filter.op === "ne") {
    const holder = steps.reduceRight<unknown>((inner, step) => ({ [step]: inner }), filter.value);
    return `${filter.op === "ne" ? "NOT " : ""}metadata @> ${json(holder)}`;
  }
  const stored = `(metadata${steps.map((step) => ` -> ${bind(step)}::text`).join("")})`;
  // jsonb orders text by the database's locale.
  const text = `(${stored} #>> '{}') COLLATE "C"`;
  const typed = (type: string, test: string): string =>
    `(jsonb_typeof(${stored}) = '${type}' AND ${test})`;
  switch (filter.op) {
    case "in":
      return `${stored} = ANY(${list(filter.values)})`;
    case "nin":
      return `(${stored} = ANY(${list(filter.values)})) IS NOT TRUE`;
    case "exists":
      return `${stored} IS NOT NULL`;
    case "isNull":
      return `${stored} = 'null'::jsonb`;
    case "hasAny":
      return typed("array", `${stored} @> ANY(${list(filter.values.map((one) => [one]))})`);
    case "hasAll":
      return typed("array", `${stored} @> ${json(filter.values)}`);
    case "contains":
      return typed("string", `strpos(${text}, ${bind(filter.value)}::text) > 0`);
    default: {
      const { op, value } = filter;
      return typeof value === "string"
        ? typed("string", `${text} ${RANGES[op]} ${bind(value)}::text`)
        : typed(typeof value, `${stored} ${RANGES[op]} ${json(value)}`);
    }
  }
}

/** A condition on `vector_rows`. It is NULL for some rows that lack a key, which is no match. */
export function condition(filter: WideVectorFilter, bind: Bind): string {
  if (filter.op === "not") return `(${condition(filter.filter, bind)}) IS NOT TRUE`;
  if (!("filters" in filter)) return comparison(filter, bind);
  const parts = filter.filters.map((part) => condition(part, bind));
  return `(${parts.join(filter.op === "and" ? " AND " : " OR ")})`;
}

/** Whether the metadata index can find its rows. */
export function isIndexed(filter: WideVectorFilter): boolean {
  if (!("filters" in filter)) return filter.op === "eq";
  return filter.op === "and" ? filter.filters.some(isIndexed) : filter.filters.every(isIndexed);
}

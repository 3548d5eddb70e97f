import type {
  DocumentCountPlan,
  DocumentQueryPlan,
  PlannedCondition,
  StorageLayer,
} from "@portproof/core";
import { type SQL, sql } from "drizzle-orm";
import { bodyText } from "./fragments.js";
import { documents } from "./schema.js";

/** SQL for what is at one path. */
interface Field {
  /** A missing value is JSON's null, so that no test is ever SQL's NULL. */
  json: SQL;
  type: SQL;
  text: SQL;
  isColumn: boolean;
}

const COLUMNS = new Map([
  ["apiVersion", sql`api_version`],
  ["kind", sql`kind`],
  ["metadata.name", sql`name`],
]);

function fieldAt(path: string[]): Field {
  const column = COLUMNS.get(path.join("."));
  if (column)
    return { json: sql`to_jsonb(${column})`, type: sql`'string'`, text: column, isColumn: true };
  // Strict, because a lax path, like the #> operator, would walk into arrays.
  const jsonPath = ["strict $", ...path.map((key) => JSON.stringify(key))].join(".");
  const json = sql`coalesce(jsonb_path_query_first(body, ${jsonPath}::jsonpath, '{}', true), 'null')`;
  const text = sql`((${json} #>> '{}') COLLATE "C")`;
  return { json, type: sql`jsonb_typeof(${json})`, text, isColumn: false };
}

function conditionSql({ path, operator, operand }: PlannedCondition): SQL {
  const { json, type, text, isColumn } = fieldAt(path);
  switch (operator) {
    case "in":
    case "notIn": {
      const isMember = isColumn
        ? sql`${text} = ANY(${sql.param(operand.filter((member) => typeof member === "string"))})`
        : sql`${json} = ANY(${sql.param(operand.map((member) => JSON.stringify(member)))}::jsonb[])`;
      return operator === "in" ? isMember : sql`NOT (${isMember})`;
    }
    default:
      return typeof operand === "string"
        ? sql`(${type} = 'string' AND ${text} ${sql.raw(operator)} ${operand})`
        : sql`(${type} = 'number' AND ${json} ${sql.raw(operator)} ${JSON.stringify(operand)}::jsonb)`;
  }
}

// jsonb's own order puts the types the other way round, and sorts strings by locale.
function orderSql({ path, descending }: DocumentQueryPlan["order"][number]): SQL[] {
  const { json, type, text, isColumn } = fieldAt(path);
  const direction = sql.raw(descending ? "DESC" : "ASC");
  if (isColumn) return [sql`${text} ${direction}`];
  return [
    sql`CASE ${type} WHEN 'boolean' THEN 0 WHEN 'number' THEN 1 WHEN 'string' THEN 2 END ${direction} NULLS LAST`,
    sql`CASE WHEN ${type} IN ('boolean', 'number') THEN ${json} END ${direction}`,
    sql`CASE WHEN ${type} = 'string' THEN ${text} END ${direction}`,
  ];
}

/** One SELECT per layer, so that each walks the index in key order. */
function visible(
  { scope, tenant }: StorageLayer,
  kind: string,
  conditions: PlannedCondition[],
): SQL[] {
  const where = [sql`scope = ${scope} AND kind = ${kind}`, ...conditions.map(conditionSql)];
  const select = sql`SELECT kind, name, api_version, body, written FROM ${documents} AS document
    WHERE ${sql.join(where, sql` AND `)}`;
  const own = sql`${select} AND tenant = ${tenant}`;
  if (!tenant) return [own];
  // OFFSET 0 keeps this one index probe per row, however stale the table's statistics are.
  const base = sql`${select} AND tenant = '' AND NOT EXISTS (
    SELECT 1 FROM ${documents} WHERE scope = ${scope} AND tenant = ${tenant} AND kind = ${kind}
      AND name = document.name AND api_version = document.api_version OFFSET 0)`;
  return [own, base];
}

const unionOf = (selects: SQL[]): SQL => sql`(${sql.join(selects, sql` UNION ALL `)}) AS visible`;

/** Rows of `json`. */
export function querySql(layer: StorageLayer, kind: string, plan: DocumentQueryPlan): SQL {
  const { limit = null, offset } = plan;
  const order = sql.join([...plan.order.flatMap(orderSql), sql`name, api_version`], sql`, `);
  const end = limit === null ? null : offset + limit;
  const layers = visible(layer, kind, plan.conditions).map(
    (select) => sql`(${select} ORDER BY ${order} LIMIT ${end})`,
  );
  return sql`SELECT ${bodyText()} AS json FROM ${unionOf(layers)} ORDER BY ${order} LIMIT ${limit} OFFSET ${offset}`;
}

/** Rows of `key`, as JSON, and `count`. */
export function countSql(layer: StorageLayer, kind: string, plan: DocumentCountPlan): SQL {
  const field = plan.groupBy && fieldAt(plan.groupBy);
  const key = field
    ? sql`CASE WHEN ${field.type} IN ('array', 'object') THEN 'null' ELSE ${field.json}::text END`
    : sql`'null'`;
  return sql`SELECT ${key} AS key, count(*) AS count
    FROM ${unionOf(visible(layer, kind, plan.conditions))} GROUP BY 1`;
}

import type {
  DocumentCountPlan,
  DocumentQueryPlan,
  PlannedCondition,
  StorageLayer,
} from "@portproof/core";
import { likeTokens } from "@portproof/core/internal";

export interface Statement {
  sql: string;
  values: Record<string, unknown>;
}

/** Gives the placeholder for a value. */
type Bind = (value: unknown) => string;

/** SQL for what is at one path. `type` is a JSON type, and `'null'` for a missing value. */
interface Field {
  type: string;
  value: string;
  json: string;
  isColumn: boolean;
}

const COLUMNS = new Map([
  ["apiVersion", "api_version"],
  ["kind", "kind"],
  ["metadata.name", "name"],
]);
const NUMBER = "('integer', 'real')";

const NOT_SHADOWED = `NOT EXISTS (
  SELECT 1 FROM source_documents AS overlay
  WHERE (overlay.scope, overlay.tenant, overlay.kind, overlay.name, overlay.api_version)
    = (@scope, @tenant, @kind, document.name, document.api_version))`;

function fieldAt(path: string[], bind: Bind): Field {
  const column = COLUMNS.get(path.join("."));
  if (column)
    return { type: "'text'", value: column, json: `json_quote(${column})`, isColumn: true };
  const at = bind(["$", ...path.map((key) => JSON.stringify(key))].join("."));
  const type = `coalesce(json_type(body, ${at}), 'null')`;
  return { type, value: `(body ->> ${at})`, json: `(body -> ${at})`, isColumn: false };
}

// LIKE would ignore the case of ASCII letters.
function toGlob(pattern: string): string {
  const parts = likeTokens(pattern).map((token) => {
    if (typeof token === "string") return token === "%" ? "*" : "?";
    return token.literal.replace(/[*?[]/, "[$&]");
  });
  return parts.join("");
}

// Operands go in as JSON, so that SQLite reads a number just as it reads it in a document.
function conditionSql({ path, operator, operand }: PlannedCondition, bind: Bind): string {
  const { type, value } = fieldAt(path, bind);
  switch (operator) {
    case "like":
      return `(${type} = 'text' AND ${value} GLOB ${bind(toGlob(operand))})`;
    case "in":
    case "notIn": {
      const among = (members: unknown[]): string =>
        `IN (SELECT value FROM json_each(${bind(JSON.stringify(members))}))`;
      const strings = operand.filter((member) => typeof member === "string");
      const numbers = operand.filter((member) => typeof member === "number");
      // These three are their own JSON types.
      const constants = [true, false, null].filter((one) => operand.includes(one)).map(String);
      const tests = [
        strings.length > 0 && `${type} = 'text' AND ${value} ${among(strings)}`,
        numbers.length > 0 && `${type} IN ${NUMBER} AND ${value} ${among(numbers)}`,
        constants.length > 0 && `${type} ${among(constants)}`,
      ];
      return `${operator === "in" ? "" : "NOT "}(${tests.filter(Boolean).join(" OR ") || "0"})`;
    }
    default: {
      const types = typeof operand === "string" ? "('text')" : NUMBER;
      return `(${type} IN ${types} AND ${value} ${operator} (${bind(JSON.stringify(operand))} ->> '$'))`;
    }
  }
}

function orderSql({ path, descending }: DocumentQueryPlan["order"][number], bind: Bind): string[] {
  const { type, value, isColumn } = fieldAt(path, bind);
  const direction = descending ? "DESC" : "ASC";
  if (isColumn) return [`${value} ${direction}`];
  return [
    `CASE ${type} WHEN 'false' THEN 0 WHEN 'true' THEN 1 WHEN 'integer' THEN 2 WHEN 'real' THEN 2
      WHEN 'text' THEN 3 END ${direction} NULLS LAST`,
    `CASE WHEN ${type} IN ('integer', 'real', 'text') THEN ${value} END ${direction}`,
  ];
}

/** One SELECT per layer, so that each walks the index in key order. */
function visible(
  layer: StorageLayer,
  kind: string,
  conditions: PlannedCondition[],
): { selects: string[]; values: Statement["values"]; bind: Bind } {
  const values: Statement["values"] = { ...layer, kind };
  let bound = 0;
  const bind: Bind = (value) => {
    values[`p${++bound}`] = value;
    return `@p${bound}`;
  };
  const where = [
    "scope = @scope",
    "kind = @kind",
    ...conditions.map((one) => conditionSql(one, bind)),
  ];
  const select = `SELECT kind, name, api_version, body FROM source_documents AS document
    WHERE ${where.join(" AND ")}`;
  const selects = [`${select} AND tenant = @tenant`];
  if (layer.tenant) selects.push(`${select} AND tenant = '' AND ${NOT_SHADOWED}`);
  return { selects, values, bind };
}

export function queryStatement(
  layer: StorageLayer,
  kind: string,
  plan: DocumentQueryPlan,
): Statement {
  const { selects, values, bind } = visible(layer, kind, plan.conditions);
  const { limit, offset } = plan;
  const terms = plan.order.flatMap((term) => orderSql(term, bind));
  const order = [...new Set([...terms, "name ASC", "api_version ASC"])].join(", ");
  const end = bind(limit === undefined ? -1 : BigInt(offset) + BigInt(limit));
  const layers = selects.map(
    (select) => `SELECT * FROM (${select} ORDER BY ${order} LIMIT ${end})`,
  );
  const sql = `SELECT body FROM (${layers.join(" UNION ALL ")})
    ORDER BY ${order} LIMIT ${bind(limit ?? -1)} OFFSET ${bind(offset)}`;
  return { sql, values };
}

/** Rows of `key`, as JSON, and `count`. */
export function countStatement(
  layer: StorageLayer,
  kind: string,
  plan: DocumentCountPlan,
): Statement {
  const { selects, values, bind } = visible(layer, kind, plan.conditions);
  const field = plan.groupBy && fieldAt(plan.groupBy, bind);
  const key = field
    ? `CASE WHEN ${field.type} IN ('null', 'array', 'object') THEN 'null' ELSE ${field.json} END`
    : "'null'";
  const sql = `SELECT ${key} AS key, count(*) AS count FROM (${selects.join(" UNION ALL ")}) GROUP BY 1`;
  return { sql, values };
}

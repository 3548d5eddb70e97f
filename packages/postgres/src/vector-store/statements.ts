import type { VectorFilter } from "@portproof/core";
import type { UnitVectorRow } from "@portproof/core/internal";
import { indexedType } from "./migrations.js";

export interface Statement {
  text: string;
  values: unknown[];
}

/** Names are written in full, so that a statement needs no search path and so no transaction. */
export interface Target {
  /** Quoted. */
  schema: string;
  /** The quoted schema that holds the extension. */
  pgvector: string;
  collection: string;
  dims: number;
}

type Bind = (value: unknown) => string;

const FLOAT4_OID = 700;
// Puts the planner's turning point where the two scans take equally long: at 3% of 100,000 rows.
const PLANNED_ROWS_PER_HIT = 10;
const RANGES = { gt: ">", gte: ">=", lt: "<", lte: "<=" } as const;

function statement(write: (bind: Bind) => string): Statement {
  const values: unknown[] = [];
  return { text: write((value) => `$${values.push(value)}`), values };
}

/** The vectors end to end as a binary `real[]`, which spares printing and parsing each number. */
function realArray(units: Float32Array[], dims: number): Buffer {
  const count = units.length * dims;
  const view = new DataView(new ArrayBuffer(20 + 8 * count));
  // Dimensions, no nulls, element type, length, lower bound.
  for (const [at, word] of [1, 0, FLOAT4_OID, count, 1].entries()) view.setInt32(4 * at, word);
  let offset = 20;
  for (const unit of units) {
    for (let at = 0; at < dims; at++, offset += 8) {
      view.setInt32(offset, 4);
      view.setFloat32(offset + 4, unit[at] as number);
    }
  }
  return Buffer.from(view.buffer);
}

function condition(filter: VectorFilter, bind: Bind): string {
  if ("filters" in filter) {
    const parts = filter.filters.map((part) => condition(part, bind));
    return `(${parts.join(filter.op === "and" ? " AND " : " OR ")})`;
  }
  if ("values" in filter) {
    const values = filter.values.map((value) => JSON.stringify(value));
    const among = `(metadata -> ${bind(filter.key)}::text = ANY(${bind(values)}::jsonb[]))`;
    return filter.op === "in" ? among : `${among} IS NOT TRUE`;
  }
  const { op, value } = filter;
  if (op === "eq" || op === "ne") {
    const contains = `metadata @> ${bind(JSON.stringify({ [filter.key]: value }))}::jsonb`;
    return op === "eq" ? contains : `NOT ${contains}`;
  }
  const key = `${bind(filter.key)}::text`;
  // jsonb orders text by the database's locale.
  const comparison =
    typeof value === "string"
      ? `(metadata ->> ${key}) COLLATE "C" ${RANGES[op]} ${bind(value)}::text`
      : `metadata -> ${key} ${RANGES[op]} ${bind(JSON.stringify(value))}::jsonb`;
  return `(jsonb_typeof(metadata -> ${key}) = '${typeof value}' AND ${comparison})`;
}

/** Whether the metadata index can find its rows. */
function isIndexed(filter: VectorFilter): boolean {
  if (!("filters" in filter)) return filter.op === "eq";
  return filter.op === "and" ? filter.filters.some(isIndexed) : filter.filters.every(isIndexed);
}

function matching(target: Target, filter: VectorFilter | undefined, bind: Bind): string {
  const own = `FROM ${target.schema}.vector_rows WHERE collection = ${bind(target.collection)}`;
  return filter ? `${own} AND ${condition(filter, bind)}` : own;
}

/** Returns the width that the collection has, which is another if it was there before. */
export function registerStatement({ schema, collection, dims }: Target): Statement {
  const text = `INSERT INTO ${schema}.vector_collections AS known VALUES ($1, $2)
    ON CONFLICT (name) DO UPDATE SET dims = known.dims RETURNING dims`;
  return { text, values: [collection, dims] };
}

export function upsertStatement(target: Target, rows: UnitVectorRow[]): Statement {
  const { schema, pgvector, collection, dims } = target;
  const pairs = JSON.stringify(rows.map(({ id, metadata }) => [id, metadata]));
  const units = rows.map(({ unit }) => unit);
  return statement(
    (bind) => `INSERT INTO ${schema}.vector_rows (collection, id, dims, metadata, embedding)
      SELECT ${bind(collection)}::text, pair ->> 0, ${dims}, pair -> 1,
        (${bind(realArray(units, dims))}::real[])[(n::int - 1) * ${dims} + 1 : n::int * ${dims}]::${pgvector}.vector
      FROM jsonb_array_elements(${bind(pairs)}::jsonb) WITH ORDINALITY AS given (pair, n)
      ON CONFLICT (collection, id) DO UPDATE SET metadata = excluded.metadata, embedding = excluded.embedding`,
  );
}

export function nearestStatement(
  target: Target,
  { unit, k, filter }: { unit: Float32Array; k: number; filter: VectorFilter | undefined },
  indexed: boolean,
): Statement {
  const { pgvector, dims } = target;
  // Between unit vectors the inner product is the cosine, and costs less. This one is negated.
  const operator = `OPERATOR(${pgvector}.<#>)`;
  return statement((bind) => {
    const query = `${bind(realArray([unit], dims))}::real[]`;
    const scan = `SELECT id, metadata, embedding ${operator} ${query}::${pgvector}.vector AS distance
      ${matching(target, filter, bind)}`;
    // Without the cast that the index is built on, the planner cannot use it.
    if (!indexed) return `${scan} ORDER BY distance, id LIMIT ${k}`;
    const type = `${pgvector}.${indexedType(dims)}(${dims})`;
    // A subquery that names no column runs once, before the scan. Its settings end with the statement.
    const settings = `(SELECT set_config('hnsw.iterative_scan', 'relaxed_order', true)
      || set_config('hnsw.ef_search', '${Math.min(1000, Math.max(200, k))}', true)) IS NOT NULL`;
    // The planner prices the graph before those settings apply, and so far too low. Told of more
    // rows than are read, it takes the metadata index for a rare filter: faster there, and exact.
    const planned = filter && isIndexed(filter) ? PLANNED_ROWS_PER_HIT * k : k;
    return `WITH nearest AS MATERIALIZED (${scan} AND dims = ${dims} AND ${settings}
        ORDER BY embedding::${type} ${operator} ${query}::${type} LIMIT ${planned})
      SELECT * FROM (SELECT * FROM nearest LIMIT ${k}) AS found ORDER BY distance, id`;
  });
}

/** Locks in id order, as upserts do, so that the two cannot deadlock. */
export function deleteStatement(target: Target, which: string[] | VectorFilter): Statement {
  return statement((bind) => {
    const rows = Array.isArray(which)
      ? `${matching(target, undefined, bind)} AND id = ANY(${bind(which)}::text[])`
      : matching(target, which, bind);
    return `DELETE ${matching(target, undefined, bind)} AND id IN (SELECT id ${rows} ORDER BY id FOR UPDATE)`;
  });
}

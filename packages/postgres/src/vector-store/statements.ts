import type { WideVectorFilter } from "@portproof/core";
import type {
  NearestQuery,
  UnitVectorChange,
  UnitVectorRow,
  VectorSelection,
} from "@portproof/core/internal";
import { type Bind, condition, isIndexed } from "./filter.js";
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

const FLOAT4_OID = 700;
// Puts the planner's turning point where the two scans take equally long: at 3% of 100,000 rows.
const PLANNED_ROWS_PER_HIT = 10;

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

function matching(target: Target, which: VectorSelection, bind: Bind): string {
  const own = `FROM ${target.schema}.vector_rows WHERE collection = ${bind(target.collection)}`;
  if (Array.isArray(which)) return `${own} AND id = ANY(${bind(which)}::text[])`;
  return which ? `${own} AND ${condition(which, bind)}` : own;
}

/** Locks in id order, as upserts do, so that no two statements can deadlock. */
function locking(target: Target, rows: string, bind: Bind): string {
  return `collection = ${bind(target.collection)} AND id IN (SELECT id ${rows} ORDER BY id FOR UPDATE)`;
}

/** No row if the collection was dropped, or made again with another width. The lock holds off a drop. */
function registered({ schema, collection, dims }: Target, lock: string, bind: Bind): string {
  return `SELECT FROM ${schema}.vector_collections
    WHERE name = ${bind(collection)} AND dims = ${dims} FOR ${lock}`;
}

/** Keeps the collection's other writers out until the transaction ends. */
export function lockStatement(target: Target): Statement {
  return statement((bind) => registered(target, "UPDATE", bind));
}

export function unregisterStatement({ schema, collection }: Target): Statement {
  return { text: `DELETE FROM ${schema}.vector_collections WHERE name = $1`, values: [collection] };
}

/** Returns the width that the collection has, which is another if it was there before. */
export function registerStatement({ schema, collection, dims }: Target): Statement {
  const text = `INSERT INTO ${schema}.vector_collections AS known VALUES ($1, $2)
    ON CONFLICT (name) DO UPDATE SET dims = known.dims RETURNING dims`;
  return { text, values: [collection, dims] };
}

/** Writes no row unless the collection is registered with this width. */
export function upsertStatement(target: Target, rows: UnitVectorRow[]): Statement {
  const { schema, pgvector, collection, dims } = target;
  const fields = JSON.stringify(rows.map(({ id, metadata, text }) => [id, metadata, text]));
  const units = rows.map(({ unit }) => unit);
  return statement(
    (bind) => `INSERT INTO ${schema}.vector_rows (collection, id, dims, metadata, text, embedding)
      SELECT ${bind(collection)}::text, field ->> 0, ${dims}, field -> 1, field ->> 2,
        (${bind(realArray(units, dims))}::real[])[(n::int - 1) * ${dims} + 1 : n::int * ${dims}]::${pgvector}.vector
      FROM jsonb_array_elements(${bind(fields)}::jsonb) WITH ORDINALITY AS given (field, n)
      WHERE EXISTS (${registered(target, "KEY SHARE", bind)})
      ON CONFLICT (collection, id) DO UPDATE
        SET metadata = excluded.metadata, text = excluded.text, embedding = excluded.embedding`,
  );
}

export function nearestStatement(
  target: Target,
  { unit, k, filter, withUnits }: NearestQuery,
  indexed: boolean,
): Statement {
  const { pgvector, dims } = target;
  // Between unit vectors the inner product is the cosine, and costs less. This one is negated.
  const operator = `OPERATOR(${pgvector}.<#>)`;
  return statement((bind) => {
    const query = `${bind(realArray([unit], dims))}::real[]`;
    const scan = `SELECT id, metadata, text, ${withUnits ? "embedding," : ""}
        embedding ${operator} ${query}::${pgvector}.vector AS distance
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

export function findStatement(target: Target, which: VectorSelection, limit: number): Statement {
  return statement(
    (bind) =>
      `SELECT id, metadata, text ${matching(target, which, bind)} ORDER BY id LIMIT ${limit}`,
  );
}

export function countStatement(target: Target, filter: WideVectorFilter | undefined): Statement {
  return statement((bind) => `SELECT count(*) ${matching(target, filter, bind)}`);
}

export function changeStatement(
  target: Target,
  which: VectorSelection,
  { unit, metadata = {} }: UnitVectorChange,
): Statement {
  const { schema, pgvector, dims } = target;
  return statement((bind) => {
    const embedding = unit
      ? `${bind(realArray([unit], dims))}::real[]::${pgvector}.vector`
      : "embedding";
    const rows = `${matching(target, which, bind)} ${unit ? `AND dims = ${dims}` : ""}`;
    return `UPDATE ${schema}.vector_rows
      SET embedding = ${embedding}, metadata = metadata || ${bind(JSON.stringify(metadata))}::jsonb
      WHERE ${locking(target, rows, bind)}`;
  });
}

export function deleteStatement(target: Target, which: VectorSelection): Statement {
  return statement(
    (bind) => `DELETE FROM ${target.schema}.vector_rows
      WHERE ${locking(target, matching(target, which, bind), bind)}`,
  );
}

/** The rows about to be rewritten go too, so that all of a replacement's locks are taken in one order. */
export function makeRoomStatement(
  target: Target,
  filter: WideVectorFilter,
  ids: string[],
): Statement {
  return statement((bind) => {
    const rows = `${matching(target, undefined, bind)}
      AND (${condition(filter, bind)} OR id = ANY(${bind(ids)}::text[]))`;
    return `DELETE FROM ${target.schema}.vector_rows WHERE ${locking(target, rows, bind)}`;
  });
}

import { getTableConfig, type PgTable } from "drizzle-orm/pg-core";
import type { Pool } from "pg";
import { expect } from "vitest";

/** Fails unless the migrated tables have the columns and primary keys that drizzle declares. */
export async function expectNoSchemaDrift(
  { pool, schema }: { pool: Pool; schema: string },
  tables: Iterable<PgTable>,
) {
  const configs = [...tables].map(getTableConfig);
  expect(configs.length).toBeGreaterThan(0);
  for (const { name, columns, primaryKeys } of configs) {
    const key = primaryKeys.flatMap((one) => one.columns.map((column) => column.name));
    const declared = columns.map((column) => ({
      name: column.name,
      type: column.getSQLType().replace(/ \(/, "(").replace("bigserial", "bigint"),
      notNull: column.notNull,
      inKey: column.primary || key.includes(column.name),
    }));
    const { rows } = await pool.query(
      `SELECT attname AS name, attnotnull AS "notNull",
         replace(format_type(atttypid, atttypmod), $1::text || '.', '')
           || CASE collname WHEN 'C' THEN ' COLLATE "C"' ELSE '' END AS type,
         EXISTS (SELECT FROM pg_index
           WHERE indrelid = attrelid AND indisprimary AND attnum = ANY (indkey)) AS "inKey"
       FROM pg_attribute LEFT JOIN pg_collation ON pg_collation.oid = attcollation
       WHERE attrelid = format('%I.%I', $1::text, $2::text)::regclass
         AND attnum > 0 AND NOT attisdropped`,
      [schema, name],
    );
    const byName = (list: { name: string }[]) => Object.fromEntries(list.map((c) => [c.name, c]));
    expect(byName(rows), name).toEqual(byName(declared));
  }
}

import type { Scope, StoredJson } from "@portproof/core";
import { and, type Column, eq, type SQL, sql } from "drizzle-orm";
import { customType } from "drizzle-orm/pg-core";

/** The domain of ids: exact, in code point order, of 1 to 256 bytes. */
export const storeId = customType<{ data: string }>({ dataType: () => 'store_id COLLATE "C"' });

/** Written from ISO 8601 text. Read it with `isoText`. */
export const instant = customType<{ data: string }>({
  dataType: () => "timestamp(3) with time zone",
});

/** A JSON object. `json` keeps its text as written, where `jsonb` would reorder its keys. */
export const jsonObject = customType<{ data: object; driverData: string | object }>({
  dataType: () => "json",
  toDriver: (value) => JSON.stringify(value),
});

/** Any JSON value, boxed so that JSON's null and its strings pass the driver unchanged. */
export type Boxed = { value: StoredJson };

/** A time as ISO 8601 in UTC, whatever the connection's zone and date style. */
export function isoText(column: Column): SQL<string> {
  return sql`to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** The rows of one scope that meet the further conditions. */
export function inScope(
  table: { org: Column; uid: Column },
  { org, uid }: Scope,
  ...conditions: (SQL | undefined)[]
): SQL | undefined {
  return and(eq(table.org, org), eq(table.uid, uid), ...conditions);
}

/** The rows past a cursor, as one row comparison that an index on these columns can serve. */
export function pastCursor(
  columns: readonly Column[],
  direction: "ascending" | "descending",
  cursor: readonly (string | number)[] | undefined,
): SQL | undefined {
  return cursor && sql`${columns} ${sql.raw(direction === "ascending" ? ">" : "<")} ${cursor}`;
}

/**
 * Holds for every time, and admits a query to a list's index, which is made `WHERE isfinite(…)`.
 * The planner takes a new scope, or one among many, for a single row. Any index that starts with
 * the scope then looks as good as the key's, and a lookup that took it would read the whole scope.
 * So every further index either has this condition or starts with a column of its own.
 */
export function listedBy(time: Column): SQL {
  return sql`isfinite(${time})`;
}

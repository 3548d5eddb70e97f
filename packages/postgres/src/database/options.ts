import { invalidInput, parseInput } from "@portproof/core";
import { onlyOptions, storableText } from "@portproof/core/internal";
import type { Pool } from "pg";

/** One object may open several adapters. An option that no adapter knows is `invalid_input`. */
export interface PostgresOptions {
  /** Stays yours: no adapter ends it. */
  pool: Pool;
  /**
   * The schema that holds the tables: up to 63 bytes, not `$user`, and not starting with `pg_`.
   * `portproof` by default.
   */
  schema?: string | undefined;
}

// Postgres cuts a longer name short in silence, so two schemas could become one.
const schemaName = storableText(63)
  .min(1)
  .refine((name) => name !== "$user", "stands for the role's name in a search path")
  .refine((name) => !name.startsWith("pg_"), "starts with pg_, which Postgres keeps for itself");

/**
 * Any adapter's option passes, so that one object can open them all. So do the other members of
 * what `portproof/postgres/testing` returns.
 */
export const checkOptions = onlyOptions([
  ...["pool", "schema", "clock", "operatorPool", "policy", "embedder", "recall"],
  ...["dims", "collection", "close", "drop", "embedded", "role", "url"],
]);

export function resolveOptions({ pool, schema = "portproof" }: PostgresOptions): {
  pool: Pool;
  schema: string;
} {
  if (typeof pool?.connect !== "function") throw invalidInput("pool", "must be a pg.Pool");
  return { pool, schema: parseInput(schemaName, schema, "schema") };
}

export function quoteIdentifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

import { invalidInput, parseInput } from "@portproof/core";
import { storableText } from "@portproof/core/internal";
import type { Pool } from "pg";

export interface PostgresOptions {
  /** Stays yours: no adapter ends it. */
  pool: Pool;
  /** The schema that holds the tables. `portproof` by default. */
  schema?: string | undefined;
}

// Postgres cuts a longer name short in silence, so two schemas could become one.
const schemaName = storableText(63).min(1);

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

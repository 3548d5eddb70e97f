import type { BaseContext } from "@portproof/kit";
import pg from "pg";
import { sql } from "../../shared/src/sql.js";

/** A pool on a schema of its own, which `defer` drops. */
export async function scratchPool(
  schema: string,
  defer: (cleanUp: () => unknown) => void,
): Promise<pg.Pool> {
  const pool = new pg.Pool({
    connectionString: process.env.DATABASE_URL,
    options: `-c search_path=${schema},public`,
  });
  await pool.query(`CREATE SCHEMA ${schema}`);
  defer(async () => {
    await pool.query(`DROP SCHEMA ${schema} CASCADE`);
    await pool.end();
  });
  return pool;
}

/** Runs `work` on a schema of its own. */
export async function withScratchPool<T>(
  work: (pool: pg.Pool, schema: string) => Promise<T>,
): Promise<T> {
  const schema = `scratch_${crypto.randomUUID().slice(0, 8)}`;
  let cleanUp = (): unknown => undefined;
  const pool = await scratchPool(schema, (given) => {
    cleanUp = given;
  });
  return work(pool, schema).finally(cleanUp);
}

/** Drops what an adapter makes under the case's namespace, by a connection that no outage cuts. */
export function dropLater({ namespace, defer }: BaseContext, kind: "SCHEMA" | "TABLE"): void {
  defer(() =>
    sql(process.env.DATABASE_URL as string, `DROP ${kind} IF EXISTS "${namespace}" CASCADE`),
  );
}

import type { BaseContext } from "@portproof/kit";
import pg from "pg";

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
  defer(async () => {
    const client = new pg.Client(process.env.DATABASE_URL);
    await client.connect();
    await client.query(`DROP ${kind} IF EXISTS "${namespace}" CASCADE`).finally(() => client.end());
  });
}

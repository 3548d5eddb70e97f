import { DrizzleQueryError } from "drizzle-orm";
import type { Pool, PoolClient } from "pg";

/** Runs `work` between `begin` and COMMIT, on one pooled connection. */
export async function inTransaction<T>(
  pool: Pool,
  begin: string,
  work: (client: PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  let broken = false;
  const markBroken = (): void => {
    broken = true;
  };
  // Without a listener, a connection that is cut while checked out ends the process.
  client.on("error", markBroken);
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(markBroken);
    // drizzle's wrapper hides the SQLSTATE, and copies the user's data into its message.
    throw error instanceof DrizzleQueryError ? error.cause : error;
  } finally {
    if (!broken) client.off("error", markBroken);
    client.release(broken);
  }
}

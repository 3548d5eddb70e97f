// Not by name, which an old release would refuse before its version could be checked.
import * as drizzle from "drizzle-orm";
import type { Pool, PoolClient } from "pg";
import { requireDrizzle } from "./drizzle-version.js";

requireDrizzle();

const watched = new WeakSet<Pool | PoolClient>();

function ignoreErrors(emitter: Pool | PoolClient): void {
  if (!watched.has(emitter)) (emitter as NodeJS.EventEmitter).on("error", () => {});
  watched.add(emitter);
}

/**
 * `pg` reports a lost connection as an `error` event, and one that nobody listens to ends the
 * process. Nothing is hidden: the pool replaces the connection, and a query on it rejects.
 */
export function surviveLostConnections(pool: Pool): void {
  if (watched.has(pool) || typeof pool.on !== "function") return;
  ignoreErrors(pool);
  // The event can come before the code that awaits `connect()` has run.
  pool.on("acquire", ignoreErrors);
}

/** Runs `work` between `begin` and COMMIT, on one pooled connection. */
export async function inTransaction<T>(
  pool: Pool,
  begin: string,
  work: (client: PoolClient) => Promise<T>,
): Promise<T> {
  surviveLostConnections(pool);
  // Each idle connection may be dead without knowing it, and until BEGIN answers nothing is done.
  for (let spare = pool.idleCount ?? 0; ; spare--) {
    const client = await pool.connect();
    ignoreErrors(client);
    let [begun, broken] = [false, false];
    try {
      await client.query(begin);
      begun = true;
      const result = await work(client);
      await client.query("COMMIT");
      return result;
    } catch (error) {
      await client.query("ROLLBACK").catch(() => {
        broken = true;
      });
      if (broken && !begun && spare > 0) continue;
      // drizzle's wrapper hides the SQLSTATE, and copies the user's data into its message.
      throw error instanceof drizzle.DrizzleQueryError ? error.cause : error;
    } finally {
      client.release(broken);
    }
  }
}

/** Locks a name until the transaction ends. It needs no row to exist. */
export async function lock(client: PoolClient, name: string): Promise<void> {
  await client.query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", [name]);
}

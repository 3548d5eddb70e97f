import { PortError } from "@portproof/core";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import type { Pool, PoolClient } from "pg";
import { type MigrationSet, pendingMigrations } from "./migration-set.js";
import { type PostgresOptions, resolveOptions } from "./options.js";
import { requireUtf8, searchPathStatement } from "./server-settings.js";
import { inTransaction, surviveLostConnections } from "./transaction.js";

export type Transaction = NodePgDatabase & { $client: PoolClient };

const UNDEFINED_TABLE = "42P01";

const SETTINGS = [
  // At 0, a server's choice for old clients, 2/3 is read back as a larger number than was stored.
  "extra_float_digits = 3",
  // Statistics from when a table was small would have it scanned whole, and every query has an index.
  "enable_seqscan = off",
  // With wrong estimates, compiling a plan can take far longer than running it.
  "jit = off",
]
  .map((setting) => `SET LOCAL ${setting}`)
  .join("; ");

/** An adapter's way to its schema. It runs no DDL, and sets nothing that outlives a transaction. */
export class Database {
  readonly pool: Pool;
  readonly schema: string;
  readonly #sets: readonly MigrationSet[];
  #setSearchPath: string | undefined;

  constructor(options: PostgresOptions, sets: readonly MigrationSet[]) {
    const { pool, schema } = resolveOptions(options);
    surviveLostConnections(pool);
    this.pool = pool;
    this.schema = schema;
    this.#sets = sets;
  }

  /** Rejects with `schema_missing` until the migrations are there. */
  async ready(): Promise<void> {
    this.#setSearchPath ??= await inTransaction(this.pool, "BEGIN READ ONLY", async (client) => {
      await requireUtf8(client);
      const pending = await pendingMigrations(client, this.schema, this.#sets);
      if (pending.length === 0) return searchPathStatement(client, this.schema);
      const ids = pending.map(({ id }) => id).join(", ");
      const message = `Schema "${this.schema}" lacks the migration ${ids}. Run migrate() first.`;
      throw new PortError("schema_missing", message);
    });
  }

  /** Each statement sees what was committed before it, whatever the server's default. */
  write<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.#transaction("BEGIN ISOLATION LEVEL READ COMMITTED", work);
  }

  /** Every statement sees one snapshot. */
  read<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.#transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", work);
  }

  async #transaction<T>(begin: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    await this.ready();
    try {
      return await inTransaction(
        this.pool,
        `${begin}; ${SETTINGS}; ${this.#setSearchPath}`,
        (client) => work(drizzle(client)),
      );
    } catch (error) {
      if ((error as { code?: unknown } | undefined)?.code === UNDEFINED_TABLE) {
        // The schema may have been dropped since it was checked.
        this.#setSearchPath = undefined;
        await this.ready();
      }
      throw error;
    }
  }
}

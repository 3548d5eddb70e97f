import { PortError } from "@portproof/core";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import type { Pool, PoolClient } from "pg";
import { type MigrationSet, pendingMigrations, searchPathStatement } from "./ledger.js";
import { type PostgresOptions, resolveOptions } from "./options.js";
import { inTransaction } from "./transaction.js";

export type Transaction = NodePgDatabase & { $client: PoolClient };

const UNDEFINED_TABLE = "42P01";

/** An adapter's way to its schema. It runs no DDL, and sets nothing that outlives a transaction. */
export class Database {
  readonly pool: Pool;
  readonly schema: string;
  readonly #sets: readonly MigrationSet[];
  #setSearchPath: string | undefined;

  constructor(options: PostgresOptions, sets: readonly MigrationSet[]) {
    const { pool, schema } = resolveOptions(options);
    this.pool = pool;
    this.schema = schema;
    this.#sets = sets;
  }

  /** Rejects with `schema_missing` until the migrations are there. */
  async ready(): Promise<void> {
    this.#setSearchPath ??= await inTransaction(this.pool, "BEGIN READ ONLY", async (client) => {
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
      return await inTransaction(this.pool, `${begin}; ${this.#setSearchPath}`, (client) =>
        work(drizzle(client)),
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

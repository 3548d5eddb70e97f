import { invalidInput, PortError } from "@portproof/core";
import type { PoolClient } from "pg";
import { LEDGER, type MigrationSet, pendingMigrations, withRequired } from "./migration-set.js";
import { checkOptions, type PostgresOptions, quoteIdentifier, resolveOptions } from "./options.js";
import { requireUtf8, searchPathStatement } from "./server-settings.js";
import { inTransaction, lock } from "./transaction.js";

const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS ${LEDGER} (
  feature text NOT NULL,
  version integer NOT NULL,
  name text NOT NULL,
  applied_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (feature, version)
)`;

async function pgvectorVersion(client: PoolClient): Promise<string | undefined> {
  const { rows } = await client.query<{ extversion: string }>(
    "SELECT extversion FROM pg_catalog.pg_extension WHERE extname = 'vector'",
  );
  return rows[0]?.extversion;
}

async function ensurePgvector(client: PoolClient): Promise<void> {
  let version = await pgvectorVersion(client);
  if (version === undefined) {
    await lock(client, "portproof: pgvector");
    // Into public, so that dropping one of our schemas cannot take the extension with it.
    await client.query("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public");
    version = await pgvectorVersion(client);
  }
  if (/^0\.[0-7]\./.test(version ?? "")) {
    const advice = "Install 0.8 or later and run ALTER EXTENSION vector UPDATE.";
    throw new PortError("unsupported", `This database has pgvector ${version}. ${advice}`);
  }
}

/**
 * Brings a schema up to date for these features, in one transaction, and returns the ids of what it
 * applied. It records them in the table `portproof_migrations`. Processes may call it together. It
 * is the only code here that runs DDL. No plan depends on fresh statistics, so a bulk load needs no
 * `ANALYZE`.
 */
export async function migrate(
  options: PostgresOptions,
  sets: readonly MigrationSet[],
): Promise<string[]> {
  const { pool, schema } = resolveOptions(checkOptions(options));
  if (!Array.isArray(sets) || sets.length === 0) {
    throw invalidInput("sets", "must list what to migrate, such as [recordSearchMigrations]");
  }
  // Under a stricter default, the snapshot would predate the wait for the lock.
  return inTransaction(pool, "BEGIN ISOLATION LEVEL READ COMMITTED", async (client) => {
    await requireUtf8(client);
    if (withRequired(sets).some((set) => set.needsPgvector)) await ensurePgvector(client);
    await lock(client, `portproof: migrate ${schema}`);
    const pending = await pendingMigrations(client, schema, sets);
    if (pending.length === 0) return [];
    // IF NOT EXISTS would demand the right to create schemas even where this one is there.
    const found = await client.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [schema]);
    if (found.rows.length === 0) await client.query(`CREATE SCHEMA ${quoteIdentifier(schema)}`);
    await client.query(`${await searchPathStatement(client, schema)}; ${CREATE_LEDGER}`);
    for (const { sql, feature, version, name } of pending) {
      await client.query(sql);
      await client.query(`INSERT INTO ${LEDGER} VALUES ($1, $2, $3)`, [feature, version, name]);
    }
    return pending.map(({ id }) => id);
  });
}

import { PortError } from "@portproof/core";
import type { PoolClient } from "pg";
import { quoteIdentifier } from "./options.js";

export interface Migration {
  name: string;
  /** Runs with the target schema first on the search path. */
  sql: string;
}

/** One feature's migrations, numbered by position from 1. Append; never edit or reorder. */
export interface MigrationSet {
  feature: string;
  migrations: readonly Migration[];
  /** Sets that must be applied first. `migrate` includes them. */
  requires?: readonly MigrationSet[];
  needsPgvector?: boolean;
}

export interface PendingMigration extends Migration {
  id: string;
  feature: string;
  version: number;
}

export const LEDGER = "portproof_migrations";

/** The sets with all that they require, each once, in the order to apply them. */
export function withRequired(sets: readonly MigrationSet[]): MigrationSet[] {
  return [...new Set(sets.flatMap((set) => [...withRequired(set.requires ?? []), set]))];
}

async function appliedVersions(client: PoolClient, schema: string): Promise<Map<string, number>> {
  const found = await client.query(
    "SELECT 1 FROM pg_catalog.pg_tables WHERE schemaname = $1 AND tablename = $2",
    [schema, LEDGER],
  );
  if (found.rows.length === 0) return new Map();
  const { rows } = await client.query<{ feature: string; version: number }>(
    `SELECT feature, max(version) AS version FROM ${quoteIdentifier(schema)}.${LEDGER} GROUP BY feature`,
  );
  return new Map(rows.map(({ feature, version }) => [feature, version]));
}

/** What the schema lacks. A schema from a newer release is refused. */
export async function pendingMigrations(
  client: PoolClient,
  schema: string,
  sets: readonly MigrationSet[],
): Promise<PendingMigration[]> {
  const versions = await appliedVersions(client, schema);
  return withRequired(sets).flatMap(({ feature, migrations }) => {
    const applied = versions.get(feature) ?? 0;
    if (applied > migrations.length) {
      throw new PortError(
        "schema_too_new",
        `Schema "${schema}" holds ${feature} format ${applied}, and this release reads up to ${migrations.length}. Upgrade portproof.`,
      );
    }
    return migrations.slice(applied).map((migration, at) => {
      const version = applied + at + 1;
      const id = `${feature}/${String(version).padStart(4, "0")}-${migration.name}`;
      return { ...migration, id, feature, version };
    });
  });
}

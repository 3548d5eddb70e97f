import { PortError } from "@portproof/core";
import type { Database } from "better-sqlite3";
import type { MigrationSet } from "./migration-set.js";

const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS portproof_migrations (
  feature TEXT NOT NULL,
  version INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (feature, version)
) STRICT`;

/** How many of the set's migrations the file has. A file from a newer release is refused. */
export function appliedVersion(db: Database, { feature, migrations }: MigrationSet): number {
  if (!db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'portproof_migrations'").get())
    return 0;
  const version = db
    .prepare("SELECT coalesce(max(version), 0) FROM portproof_migrations WHERE feature = ?")
    .pluck()
    .get(feature) as number;
  if (version <= migrations.length) return version;
  throw new PortError(
    "schema_too_new",
    `${db.name} holds ${feature} format ${version}, and this release reads up to ${migrations.length}. Upgrade portproof.`,
  );
}

/** Applies what is missing, each in one transaction with its ledger entry. Returns their ids. */
export function migrate(db: Database, set: MigrationSet): string[] {
  const applied: string[] = [];
  const applyNext = db.transaction((): void => {
    // Read again under the write lock: another process may have got there first.
    const version = appliedVersion(db, set) + 1;
    const migration = set.migrations[version - 1];
    if (!migration) return;
    db.exec(CREATE_LEDGER);
    db.exec(migration.sql);
    db.prepare("INSERT INTO portproof_migrations VALUES (?, ?, ?)").run(
      set.feature,
      version,
      migration.name,
    );
    applied.push(`${set.feature}/${String(version).padStart(4, "0")}-${migration.name}`);
  });
  while (appliedVersion(db, set) < set.migrations.length) applyNext.immediate();
  return applied;
}

import type { MigrationSet } from "../database/migration-set.js";

export const memoryErasureMigrations: MigrationSet = {
  feature: "memory-erasure",
  migrations: [
    {
      name: "watermarks-and-trail",
      sql: `
        CREATE TABLE erasure_watermarks (
          org TEXT NOT NULL,
          uid TEXT NOT NULL,
          target TEXT NOT NULL,
          at TEXT NOT NULL,
          PRIMARY KEY (org, uid, target)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE erasure_events (
          org TEXT NOT NULL,
          uid TEXT NOT NULL,
          id TEXT NOT NULL,
          at TEXT NOT NULL,
          event TEXT NOT NULL,
          UNIQUE (org, uid, id)
        ) STRICT;
        CREATE INDEX erasure_events_by_time ON erasure_events (org, uid, at, id);`,
    },
  ],
};

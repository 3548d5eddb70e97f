import type { MigrationSet } from "../database/migration-set.js";

// A tombstone keeps its session's id, so that a second attempt to erase the session finds it.
// The long columns come last, since SQLite reads through a row to reach a column.
export const episodeStoreMigrations: MigrationSet = {
  feature: "episode-store",
  migrations: [
    {
      name: "episodes",
      sql: `
        CREATE TABLE store_episodes (
          org TEXT NOT NULL,
          uid TEXT NOT NULL,
          id TEXT NOT NULL,
          state TEXT NOT NULL CHECK (state IN ('active', 'archived', 'tombstoned')),
          session_id TEXT,
          at TEXT,
          kind TEXT,
          importance REAL,
          characters INTEGER,
          words TEXT,
          summary TEXT,
          UNIQUE (org, uid, id)
        ) STRICT;
        CREATE INDEX store_episodes_by_time ON store_episodes (org, uid, state, at, id)
          WHERE at IS NOT NULL;
        CREATE INDEX store_episodes_by_kind ON store_episodes (org, uid, state, kind, at, id)
          WHERE at IS NOT NULL;
        CREATE INDEX store_episodes_by_session ON store_episodes (org, uid, session_id);`,
    },
  ],
};

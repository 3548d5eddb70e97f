import type { MigrationSet } from "../database/migration-set.js";

// Times are ISO 8601 in UTC, which sorts as text.
export const sessionStoreMigrations: MigrationSet = {
  feature: "session-store",
  migrations: [
    {
      name: "sessions",
      sql: `
        CREATE TABLE store_sessions (
          session INTEGER PRIMARY KEY,
          org TEXT NOT NULL,
          uid TEXT NOT NULL,
          session_id TEXT NOT NULL,
          length INTEGER NOT NULL,
          updated_at TEXT NOT NULL,
          UNIQUE (org, uid, session_id)
        ) STRICT;
        CREATE INDEX store_sessions_by_activity ON store_sessions (org, uid, updated_at, session_id);
        CREATE TABLE store_session_messages (
          session INTEGER NOT NULL REFERENCES store_sessions ON DELETE CASCADE,
          place INTEGER NOT NULL,
          id TEXT NOT NULL,
          message TEXT NOT NULL,
          UNIQUE (session, place),
          UNIQUE (session, id)
        ) STRICT;`,
    },
  ],
};

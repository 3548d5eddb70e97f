import type { MigrationSet } from "../database/migration-set.js";

// A key can tell as much as its value, so it goes with it, and history is found by its digest.
export const profileStoreMigrations: MigrationSet = {
  feature: "profile-store",
  migrations: [
    {
      name: "facts",
      sql: `
        CREATE TABLE store_facts (
          fact INTEGER PRIMARY KEY,
          org TEXT NOT NULL,
          uid TEXT NOT NULL,
          key_digest TEXT NOT NULL,
          version INTEGER NOT NULL,
          state TEXT NOT NULL CHECK (state IN ('current', 'superseded', 'invalidated')),
          superseded_by INTEGER,
          is_identity INTEGER NOT NULL,
          confidence REAL NOT NULL,
          at TEXT NOT NULL,
          characters INTEGER,
          key TEXT,
          sources TEXT NOT NULL,
          value TEXT,
          UNIQUE (org, uid, key_digest, version)
        ) STRICT;
        CREATE INDEX store_facts_by_rank
          ON store_facts (org, uid, is_identity DESC, confidence DESC, key) WHERE state = 'current';
        CREATE TABLE store_fact_sources (
          org TEXT NOT NULL,
          uid TEXT NOT NULL,
          episode_id TEXT NOT NULL,
          fact INTEGER NOT NULL,
          PRIMARY KEY (org, uid, episode_id, fact)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE store_observations (
          org TEXT NOT NULL,
          uid TEXT NOT NULL,
          digest TEXT NOT NULL,
          PRIMARY KEY (org, uid, digest)
        ) STRICT, WITHOUT ROWID;`,
    },
  ],
};

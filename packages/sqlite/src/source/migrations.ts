import type { MigrationSet } from "../database/migration-set.js";

// The base layer has the tenant ''. Text compares as UTF-8 bytes, which is by code point.
export const sourceMigrations: MigrationSet = {
  feature: "source",
  migrations: [
    {
      name: "documents",
      sql: `
        CREATE TABLE source_documents (
          id INTEGER PRIMARY KEY,
          scope TEXT NOT NULL,
          tenant TEXT NOT NULL,
          kind TEXT NOT NULL,
          name TEXT NOT NULL,
          api_version TEXT NOT NULL,
          etag TEXT NOT NULL,
          body TEXT NOT NULL,
          UNIQUE (scope, tenant, kind, name, api_version)
        ) STRICT;
        CREATE TABLE source_entries (
          document_id INTEGER NOT NULL REFERENCES source_documents ON DELETE CASCADE,
          path TEXT NOT NULL,
          executable INTEGER NOT NULL,
          bytes BLOB NOT NULL,
          PRIMARY KEY (document_id, path)
        ) STRICT;
        CREATE TABLE source_versions (
          sequence INTEGER PRIMARY KEY,
          document_id INTEGER NOT NULL REFERENCES source_documents ON DELETE CASCADE,
          etag TEXT NOT NULL,
          author TEXT,
          body TEXT NOT NULL,
          UNIQUE (document_id, etag)
        ) STRICT;
        CREATE TABLE source_drafts (
          scope TEXT NOT NULL,
          tenant TEXT NOT NULL,
          kind TEXT NOT NULL,
          name TEXT NOT NULL,
          api_version TEXT NOT NULL,
          body TEXT NOT NULL,
          PRIMARY KEY (scope, tenant, kind, name, api_version)
        ) STRICT;`,
    },
  ],
};

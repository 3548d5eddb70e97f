import type { MigrationSet } from "../database/ledger.js";

export const sourceMigrations: MigrationSet = {
  feature: "source",
  migrations: [
    {
      name: "documents",
      sql: `
        CREATE TABLE source_documents (
          id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
          scope text COLLATE "C" NOT NULL,
          tenant text COLLATE "C" NOT NULL,
          kind text COLLATE "C" NOT NULL,
          name text COLLATE "C" NOT NULL,
          api_version text COLLATE "C" NOT NULL,
          etag text COLLATE "C" NOT NULL,
          body jsonb NOT NULL,
          CONSTRAINT source_documents_key UNIQUE (scope, tenant, kind, name, api_version)
        );
        CREATE TABLE source_entries (
          document_id bigint NOT NULL REFERENCES source_documents ON DELETE CASCADE,
          path text COLLATE "C" NOT NULL,
          executable boolean NOT NULL,
          bytes bytea NOT NULL,
          PRIMARY KEY (document_id, path)
        );
        CREATE TABLE source_versions (
          document_id bigint NOT NULL REFERENCES source_documents ON DELETE CASCADE,
          etag text COLLATE "C" NOT NULL,
          sequence bigint GENERATED ALWAYS AS IDENTITY,
          author text,
          body jsonb NOT NULL,
          PRIMARY KEY (document_id, etag)
        );
        CREATE TABLE source_drafts (
          scope text COLLATE "C" NOT NULL,
          tenant text COLLATE "C" NOT NULL,
          kind text COLLATE "C" NOT NULL,
          name text COLLATE "C" NOT NULL,
          api_version text COLLATE "C" NOT NULL,
          body jsonb NOT NULL,
          PRIMARY KEY (scope, tenant, kind, name, api_version)
        );`,
    },
    {
      name: "text-as-written",
      sql: `
        ALTER TABLE source_documents ADD written text;
        ALTER TABLE source_versions ADD written text;
        ALTER TABLE source_drafts ADD written text;`,
    },
  ],
};

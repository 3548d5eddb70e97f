import type { MigrationSet } from "../database/migration-set.js";

// The rows that are there get a text only if theirs would be too long to read. The test of the
// stored size spares printing every body.
const TEXT_AS_WRITTEN = `
  SET LOCAL extra_float_digits = 3;
  CREATE FUNCTION source_short_text(body jsonb) RETURNS text LANGUAGE plpgsql AS $$ BEGIN
    IF jsonb_typeof(body) = 'number' THEN RETURN body::float8::text; END IF;
    RETURN CASE jsonb_typeof(body)
      WHEN 'array' THEN (SELECT concat('[', string_agg(source_short_text(value), ',' ORDER BY ordinality), ']')
        FROM jsonb_array_elements(body) WITH ORDINALITY)
      WHEN 'object' THEN (SELECT concat('{', string_agg(to_json(key) || ':' || source_short_text(value), ','), '}')
        FROM jsonb_each(body))
      ELSE body::text END;
  END $$;
  ${["source_documents", "source_versions", "source_drafts"]
    .map(
      (table) => `ALTER TABLE ${table} ADD written text;
        UPDATE ${table} SET written = source_short_text(body)
        WHERE CASE WHEN pg_column_size(body) > 5000 THEN octet_length(body::text) > 64 * 2 ^ 20 END;`,
    )
    .join("")}
  DROP FUNCTION source_short_text;`;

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
    { name: "text-as-written", sql: TEXT_AS_WRITTEN },
  ],
};

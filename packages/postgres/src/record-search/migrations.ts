import type { MigrationSet } from "../database/migration-set.js";

// Written out here, because a migration must not change when the provider gains a width.
const FIRST_WIDTHS = [384, 768, 1024, 1536, 3072];

function createTable(width: number): string {
  return `
    CREATE TABLE search_records_${width} (
      scope text COLLATE "C" NOT NULL,
      tenant text COLLATE "C" NOT NULL,
      kind text COLLATE "C" NOT NULL,
      name text COLLATE "C" NOT NULL,
      model_id text COLLATE "C" NOT NULL,
      title text,
      text_hash text NOT NULL,
      terms text NOT NULL,
      words tsvector GENERATED ALWAYS AS (to_tsvector('simple', terms)) STORED,
      embedding vector(${width}),
      PRIMARY KEY (scope, tenant, kind, name, model_id)
    );
    CREATE INDEX search_records_${width}_words ON search_records_${width} USING gin (words);`;
}

function createHnswIndex(width: number): string {
  const column =
    width > 2000
      ? `(embedding::halfvec(${width})) halfvec_cosine_ops`
      : "embedding vector_cosine_ops";
  return `CREATE INDEX search_records_${width}_hnsw ON search_records_${width} USING hnsw (${column});`;
}

export const recordSearchMigrations: MigrationSet = {
  feature: "record-search",
  needsPgvector: true,
  migrations: [{ name: "tables", sql: FIRST_WIDTHS.map(createTable).join("\n") }],
};

/**
 * The indexes that `recall: "approximate"` needs. Building them blocks writes to the tables.
 * IVFFlat would not do: built on an empty table, it has nothing to learn its lists from.
 */
export const recordSearchHnswMigrations: MigrationSet = {
  feature: "record-search-hnsw",
  requires: [recordSearchMigrations],
  migrations: [{ name: "indexes", sql: FIRST_WIDTHS.map(createHnswIndex).join("\n") }],
};

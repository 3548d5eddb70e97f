import type { MigrationSet } from "../database/migrate.js";

/** vec0 fixes the width when its table is made, so the first migration depends on it. */
export function searchMigrations(dims: number): MigrationSet {
  return {
    feature: "record-search",
    migrations: [
      {
        name: "records",
        sql: `
          CREATE TABLE search_space (
            single INTEGER PRIMARY KEY CHECK (single = 1),
            scope TEXT NOT NULL,
            model_id TEXT NOT NULL,
            dims INTEGER NOT NULL
          ) STRICT;
          CREATE TABLE search_records (
            id INTEGER PRIMARY KEY,
            tenant TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            title TEXT,
            text_hash TEXT NOT NULL,
            UNIQUE (tenant, kind, name)
          ) STRICT;
          -- A small chunk keeps a small scope's file small: vec0 allocates whole chunks.
          CREATE VIRTUAL TABLE search_vectors USING vec0(
            embedding float[${dims}] distance_metric=cosine,
            chunk_size=128
          );
          CREATE VIRTUAL TABLE search_words USING fts5(tokens, tokenize = 'ascii');
          -- Without this, a deleted record's words stay in the index until it is next merged.
          INSERT INTO search_words (search_words, rank) VALUES ('secure-delete', 1);`,
      },
    ],
  };
}

import type { MigrationSet } from "../database/migration-set.js";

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
            -- Never reused: caches find new records by it.
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            tenant TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            title TEXT,
            text_hash TEXT NOT NULL,
            word_count INTEGER NOT NULL,
            -- The vector at a byte for each dimension (see quantise.ts); 0, 0 and NULL without one.
            step REAL NOT NULL,
            error REAL NOT NULL,
            codes BLOB,
            UNIQUE (tenant, kind, name)
          ) STRICT;
          CREATE TABLE search_removals (number INTEGER PRIMARY KEY, id INTEGER NOT NULL) STRICT;
          -- vec0 allocates and frees whole chunks, and walks through one to read a vector.
          CREATE VIRTUAL TABLE search_vectors USING vec0(
            embedding float[${dims}] distance_metric=cosine,
            chunk_size=8
          );
          CREATE VIRTUAL TABLE search_words USING fts5(tokens, tokenize = 'ascii', columnsize = 0);
          CREATE VIRTUAL TABLE search_occurrences USING fts5vocab(search_words, instance);
          -- Without this, a deleted record's words stay in the index until it is next merged.
          INSERT INTO search_words (search_words, rank) VALUES ('secure-delete', 1);`,
      },
    ],
  };
}

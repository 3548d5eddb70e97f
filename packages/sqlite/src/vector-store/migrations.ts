import type { MigrationSet } from "../database/migration-set.js";

// A plain table, because vec0 applies OR and NOT IN after the top k and allows 16 metadata keys.
// vector_fields indexes the metadata, so that no key has to be spelt as a JSON path.
const TABLES = `
CREATE TABLE vector_collections (
  collection INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  dims INTEGER NOT NULL
) STRICT;
CREATE TABLE vector_rows (
  row INTEGER PRIMARY KEY,
  collection INTEGER NOT NULL REFERENCES vector_collections,
  id TEXT NOT NULL,
  embedding BLOB NOT NULL,
  metadata TEXT NOT NULL,
  UNIQUE (collection, id)
) STRICT;
CREATE INDEX vector_rows_in_file_order ON vector_rows (collection);
CREATE TABLE vector_fields (
  key TEXT NOT NULL,
  type TEXT NOT NULL,
  value ANY NOT NULL,
  row INTEGER NOT NULL REFERENCES vector_rows ON DELETE CASCADE
) STRICT;
CREATE INDEX vector_fields_by_value ON vector_fields (key, type, value, row);
CREATE INDEX vector_fields_by_row ON vector_fields (row);
`;

export const vectorStoreMigrations: MigrationSet = {
  feature: "vector-store",
  migrations: [
    { name: "tables", sql: TABLES },
    { name: "text", sql: "ALTER TABLE vector_rows ADD COLUMN text TEXT" },
  ],
};

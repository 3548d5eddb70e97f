import { PortError } from "@portproof/core";
import type { MigrationSet } from "../database/migration-set.js";

// By default a vector of over 500 numbers is stored out of its row, and a scan takes three times as long.
const TABLES = `
CREATE TABLE vector_collections (
  name text COLLATE "C" PRIMARY KEY,
  dims integer NOT NULL
);
CREATE TABLE vector_rows (
  collection text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  dims integer NOT NULL,
  metadata jsonb NOT NULL,
  embedding vector NOT NULL,
  PRIMARY KEY (collection, id)
) WITH (toast_tuple_target = 8160);
CREATE INDEX vector_rows_by_metadata ON vector_rows USING gin (metadata jsonb_path_ops);
`;

export const vectorStoreMigrations: MigrationSet = {
  feature: "vector-store",
  needsPgvector: true,
  migrations: [
    { name: "tables", sql: TABLES },
    { name: "text", sql: "ALTER TABLE vector_rows ADD COLUMN text text" },
  ],
};

/** HNSW takes `vector` up to 2,000 dimensions, and `halfvec` up to 4,000. */
export function indexedType(dims: number): "vector" | "halfvec" {
  if (Number.isInteger(dims) && dims >= 1 && dims <= 4000)
    return dims > 2000 ? "halfvec" : "vector";
  throw new PortError("unsupported_dims", `An HNSW index takes 1 to 4000 dimensions, not ${dims}.`);
}

/**
 * The tables, and an HNSW index over the collections of this width. Building it blocks writes to
 * the table, and is far slower once the graph outgrows `maintenance_work_mem`.
 */
export function vectorStoreHnswMigrations(dims: number): MigrationSet {
  const type = indexedType(dims);
  const sql = `CREATE INDEX vector_rows_hnsw_${dims} ON vector_rows
    USING hnsw ((embedding::${type}(${dims})) ${type}_ip_ops) WHERE dims = ${dims}`;
  return {
    feature: `vector-store-hnsw-${dims}`,
    requires: [vectorStoreMigrations],
    migrations: [{ name: "index", sql }],
  };
}

export { vectorStoreHnswMigrations, vectorStoreMigrations } from "./migrations.js";
export { vectorCollections, vectorRows } from "./schema.js";
export { PostgresVectorStore, type PostgresVectorStoreOptions } from "./store.js";

export { vectorStoreHnswMigrations, vectorStoreMigrations } from "./migrations.js";
export { PostgresVectorStore, type PostgresVectorStoreOptions } from "./store.js";

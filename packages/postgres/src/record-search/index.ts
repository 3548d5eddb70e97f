export { recordSearchHnswMigrations, recordSearchMigrations } from "./migrations.js";
export { type PostgresSearchOptions, PostgresSearchProvider } from "./provider.js";

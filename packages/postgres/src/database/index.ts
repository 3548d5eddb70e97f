export { migrate } from "./migrate.js";
export type { Migration, MigrationSet } from "./migration-set.js";
export type { PostgresOptions } from "./options.js";

export type { Migration, MigrationSet } from "./ledger.js";
export { migrate } from "./migrate.js";
export type { PostgresOptions } from "./options.js";

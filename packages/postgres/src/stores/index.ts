export type { PostgresStoreOptions } from "./scoped-database.js";
export { grantStoreAccess } from "./security.js";

export { profileStoreMigrations } from "./schema.js";
export { PostgresProfileStore } from "./store.js";

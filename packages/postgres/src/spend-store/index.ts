export { spendStoreMigrations } from "./schema.js";
export { PostgresSpendStore } from "./store.js";

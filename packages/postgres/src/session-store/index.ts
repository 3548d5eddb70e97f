export { sessionStoreMigrations } from "./schema.js";
export { PostgresSessionStore } from "./store.js";

export { PostgresMessageLog } from "./log.js";
export { messageLogMigrations } from "./migrations.js";

export { PostgresAccessEvents } from "./access-events.js";
export { memoryErasureMigrations } from "./schema.js";
export { PostgresWatermarks } from "./watermarks.js";

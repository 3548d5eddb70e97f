export { routineStoreMigrations } from "./schema.js";
export { PostgresRoutineStore } from "./store.js";

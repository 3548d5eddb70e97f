export { routineRunStoreMigrations } from "./schema.js";
export { PostgresRoutineRunStore } from "./store.js";

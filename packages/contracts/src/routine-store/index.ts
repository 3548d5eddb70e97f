export { routineStoreContract } from "./contract.js";
export type { RoutineStoreFixture } from "./shape.js";

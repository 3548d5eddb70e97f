export { routineRunStoreContract } from "./contract.js";
export type { RoutineRunStoreFixture } from "./shape.js";

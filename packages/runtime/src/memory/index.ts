export { createMemory } from "./create-memory.js";
export type * from "./types.js";

export { memoryScoringContract } from "./contract.js";
export type { MemoryScoringFixture } from "./shape.js";

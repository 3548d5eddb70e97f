export { memoryErasureContract } from "./contract.js";
export type { ErasureSubject, MemoryErasureFixture, PlantedCopy, ProbedSurface } from "./shape.js";

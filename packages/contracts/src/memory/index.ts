export { memoryContract } from "./contract.js";
export type { MemoryCapabilities, MemoryFixture, MemoryStack } from "./shape.js";

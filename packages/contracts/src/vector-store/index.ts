export { vectorStoreContract } from "./contract.js";
export type { VectorField, VectorStoreCapabilities, VectorStoreFixture } from "./shape.js";

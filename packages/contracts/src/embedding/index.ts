export { embeddingContract } from "./contract.js";
export type { EmbeddingCapabilities, EmbeddingFixture } from "./shape.js";

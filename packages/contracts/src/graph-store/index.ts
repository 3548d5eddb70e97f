export { graphStoreContract } from "./contract.js";
export type { GraphStoreCapabilities, GraphStoreFixture } from "./shape.js";

export { threadStoreContract } from "./contract.js";
export type { ThreadStoreCapabilities, ThreadStoreFixture } from "./shape.js";

export { keyValueStoreContract } from "./contract.js";
export type { KeyValueStoreCapabilities, KeyValueStoreFixture } from "./shape.js";

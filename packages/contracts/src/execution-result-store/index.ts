export { executionResultStoreContract } from "./contract.js";
export type { ExecutionResultStoreFixture } from "./shape.js";

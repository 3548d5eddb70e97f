export { executionFixture } from "../paid-calls/fixtures.js";
export { executionStoreContract } from "./contract.js";
export type { ExecutionStoreFixture } from "./shape.js";

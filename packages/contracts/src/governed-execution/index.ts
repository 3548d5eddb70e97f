export { executionProof, governedExecutionFixture } from "../paid-calls/fixtures.js";
export { governedExecutionContract } from "./contract.js";

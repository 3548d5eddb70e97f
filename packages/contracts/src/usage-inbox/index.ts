export { usageInboxFixture } from "../paid-calls/fixtures.js";
export { usageInboxContract } from "./contract.js";
export type { UsageInboxFixture } from "./shape.js";

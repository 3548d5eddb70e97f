export { governedSettlementFixture } from "../paid-calls/fixtures.js";
export { governedCostSettlementStoreContract } from "./contract.js";

export { settlementFixture } from "../paid-calls/fixtures.js";
export { costSettlementStoreContract } from "./contract.js";
export type { CostSettlementStoreFixture } from "./shape.js";

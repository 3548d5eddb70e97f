export {
  type CostSettlementStore,
  costSettlementStoreMethods,
  type Settlement,
  type SettlementOutcome,
  type SettlementProof,
  type SettlementReceipt,
} from "./port.js";
export { settlementProof } from "./receipt.js";

export {
  type SpendCounters,
  type SpendEntry,
  type SpendStore,
  type SpendTotals,
  spendStoreMethods,
} from "./port.js";

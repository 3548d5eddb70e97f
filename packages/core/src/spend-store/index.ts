export {
  addToTotals,
  type SpendCounters,
  type SpendEntry,
  type SpendStore,
  type SpendTotals,
  spendOverflow,
  spendStoreMethods,
  utcDay,
} from "./port.js";

export { InMemoryUsageInbox } from "./inbox.js";
export { InMemoryExecutionStore } from "./journal.js";
export { InMemoryExecutionResultStore } from "./results.js";
export { InMemoryCostSettlementStore } from "./settlements.js";

export { PostgresUsageInbox } from "./inbox.js";
export { PostgresExecutionStore } from "./journal.js";
export { paidCallMigrations } from "./migrations.js";
export { PostgresPaidCallPruner } from "./prune.js";
export { PostgresExecutionResultStore } from "./results.js";
export { PostgresCostSettlementStore } from "./settlements.js";

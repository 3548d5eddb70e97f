export type { EncodedDocument } from "./document.js";
export { sourceMethods } from "./methods.js";
export * from "./port.js";
export { runCount, runQuery } from "./query.js";
export type { DocumentCountPlan, DocumentQueryPlan, PlannedCondition } from "./query-plan.js";
export type * from "./storage.js";
export { StorageBackedSource } from "./storage-backed-source.js";

export { type Budgeted, fitBudget, type ReadBudget } from "./budget.js";
export type { StoredJson } from "./json.js";
export type { Page, PageOptions } from "./paging.js";
export { parseArguments, type Scope, STORE_LIMITS, scopeKey } from "./schemas.js";

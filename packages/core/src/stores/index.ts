export { type Budgeted, fitBudget, type ReadBudget } from "./budget.js";
export { jsonDigest, type StoredJson } from "./json.js";
export { type Page, type PageOptions, type PagePosition, toPage } from "./paging.js";
export { parseArguments, type Scope, STORE_LIMITS, scopeKey } from "./schemas.js";

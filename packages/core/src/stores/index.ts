export { type Budgeted, fitBudget, type ReadBudget } from "./budget.js";
export { jsonDigest, type StoredJson, storedJsonSchema } from "./json.js";
export { type Page, type PageOptions, type PagePosition, pageFields, toPage } from "./paging.js";
export {
  instantSchema,
  parseArguments,
  type Scope,
  STORE_LIMITS,
  scopeKey,
  scopeSchema,
} from "./schemas.js";

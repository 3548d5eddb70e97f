export { type FusedId, reciprocalRankFusion } from "./fusion.js";
export { HybridSearchProvider } from "./hybrid-provider.js";
export {
  type RecordRef,
  type RecordSearchProvider,
  recordSearchMethods,
  SEARCH_LIMITS,
  type SearchHit,
  type SearchRecord,
  type SearchRequest,
  searchRecordsSchema,
} from "./port.js";
export type {
  HashedSearchKey,
  PlaneQuery,
  SearchCandidate,
  SearchKey,
  SearchPlanes,
  SearchRow,
  SearchStorage,
} from "./storage.js";

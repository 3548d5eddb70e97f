export { type SourceScan, type SourceScanOptions, scanSource } from "./scan.js";
export {
  type FallbackReason,
  type FallbackSearchOptions,
  type FallbackSearchResult,
  searchWithFallback,
} from "./search-with-fallback.js";

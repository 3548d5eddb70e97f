import {
  hasCode,
  type RecordSearchProvider,
  type SearchHit,
  type SearchRequest,
  type Source,
} from "@portproof/core";
import { checkScanLimit, type SourceScanOptions, scanSource } from "./scan.js";

export interface FallbackSearchOptions extends SourceScanOptions {
  provider?: RecordSearchProvider | undefined;
  source: Source;
}

export type FallbackReason = "no_provider" | "provider_failed";

export type FallbackSearchResult =
  | { hits: SearchHit[]; degraded: false }
  | {
      hits: SearchHit[];
      degraded: true;
      reason: FallbackReason;
      /** What the provider rejected with. */
      cause?: unknown;
      truncated: boolean;
    };

/** Asks the provider. Without a working one it scans the Source, and says so. */
export async function searchWithFallback(
  { provider, source, ...options }: FallbackSearchOptions,
  request: SearchRequest,
): Promise<FallbackSearchResult> {
  // Now, and not on the day that the provider fails.
  checkScanLimit(options.scanLimit);
  const asked = { ...request };
  let why: { reason: FallbackReason; cause?: unknown } = { reason: "no_provider" };
  try {
    if (provider) return { hits: await provider.search(request), degraded: false };
  } catch (cause) {
    if (hasCode(cause, "invalid_input")) throw cause;
    why = { reason: "provider_failed", cause };
  }
  const { hits, truncated } = await scanSource(source, asked, options);
  return { hits: hits.map(({ doc: _, ...hit }) => hit), degraded: true, ...why, truncated };
}

import type { EmbeddingPort } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";

export interface EmbeddingCapabilities {
  /** Every non-zero vector has length 1. */
  unitLength: boolean;
  /** It tells texts apart in Cyrillic, Greek and space-separated CJK. */
  multilingual: boolean;
  /** The cosine from which two vectors count as the same: 0.99 to 0.999, the default. */
  agreement: number;
  /** It has `embedQuery`. True if it is there. */
  query: boolean;
  /** It is a client of `context.baseURL`, whose model gives this many numbers unless asked for fewer. */
  serviceDims: number;
  /** That service refuses a request for more texts than this. */
  serviceBatch?: number | undefined;
}

export interface EmbeddingShape {
  adapter: EmbeddingPort;
  capabilities: EmbeddingCapabilities;
  supplies: {
    /** With `serviceDims`, the address of a scripted embedding service on loopback. */
    baseURL: string;
  };
  members: {
    /** Makes the backend fail during this embedder's next `embed` call, retries included. */
    failNext?(embedder: EmbeddingPort): unknown;
  };
}

export type EmbeddingFixture<A extends EmbeddingPort = EmbeddingPort> = Fixture<EmbeddingShape, A>;

export type EmbeddingCheck = Check<EmbeddingShape>;

import { type EmbeddingPort, HashEmbedder, HybridSearchProvider } from "@portproof/core";
import { InMemorySearchStorage } from "./storage.js";

export interface InMemorySearchOptions {
  /** The hash embedder by default. */
  embedder?: EmbeddingPort;
}

/** Exact hybrid search, by cosine and BM25, over records that last as long as this object. */
export class InMemorySearchProvider extends HybridSearchProvider {
  constructor({ embedder = new HashEmbedder() }: InMemorySearchOptions = {}) {
    super(embedder, new InMemorySearchStorage());
  }
}

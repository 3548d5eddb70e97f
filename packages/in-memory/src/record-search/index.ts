import { type EmbeddingPort, HashEmbedder, HybridSearchProvider } from "@portproof/core";
import { checkOptions } from "../stores/options.js";
import { InMemorySearchStorage } from "./storage.js";

export interface InMemorySearchOptions {
  /** The hash embedder by default. */
  embedder?: EmbeddingPort;
}

/** Exact hybrid search, by cosine and BM25, over records that last as long as this object. */
export class InMemorySearchProvider extends HybridSearchProvider {
  constructor(options: InMemorySearchOptions = {}) {
    const { embedder = new HashEmbedder() } = checkOptions(options);
    super(embedder, new InMemorySearchStorage());
  }
}

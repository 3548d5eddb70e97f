import type { VectorMetadata, WideVectorMetadata } from "@portproof/core";
import { CosineVectorStore, type VectorCollection } from "@portproof/core/internal";
import { InMemoryVectorStorage } from "./storage.js";

/** Exact cosine search over rows that last as long as this object. */
export class InMemoryVectorStore<
  Metadata extends WideVectorMetadata = VectorMetadata,
> extends CosineVectorStore<Metadata> {
  constructor(options: Omit<VectorCollection, "collection">) {
    super(options, (collection, dims) => new InMemoryVectorStorage(collection, dims));
  }
}

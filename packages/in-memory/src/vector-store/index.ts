import { CosineVectorStore } from "@portproof/core/internal";
import { InMemoryVectorStorage } from "./storage.js";

/** Exact cosine search over rows that last as long as this object. */
export class InMemoryVectorStore extends CosineVectorStore {
  constructor(options: { dims: number }) {
    super(options, () => new InMemoryVectorStorage());
  }
}

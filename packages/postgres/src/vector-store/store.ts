import { invalidInput, type VectorMetadata, type WideVectorMetadata } from "@portproof/core";
import { CosineVectorStore, type VectorCollection } from "@portproof/core/internal";
import { Database } from "../database/database.js";
import type { PostgresOptions } from "../database/options.js";
import { checkOptions } from "../database/options.js";
import { vectorStoreHnswMigrations, vectorStoreMigrations } from "./migrations.js";
import { PostgresVectorStorage } from "./storage.js";

export interface PostgresVectorStoreOptions extends PostgresOptions, VectorCollection {
  /** `approximate` uses the index of `vectorStoreHnswMigrations(dims)`. `exact` by default. */
  recall?: "exact" | "approximate" | undefined;
}

/** Cosine search on pgvector. After the first, a call is one round trip. */
export class PostgresVectorStore<
  Metadata extends WideVectorMetadata = VectorMetadata,
> extends CosineVectorStore<Metadata> {
  constructor(options: PostgresVectorStoreOptions) {
    super(options, (collection, dims) => {
      checkOptions(options);
      const { recall = "exact" } = options;
      if (recall !== "exact" && recall !== "approximate") {
        throw invalidInput("options.recall", 'must be "exact" or "approximate"');
      }
      const approximate = recall === "approximate";
      const set = approximate ? vectorStoreHnswMigrations(dims) : vectorStoreMigrations;
      return new PostgresVectorStorage(new Database(options, [set]), collection, dims, approximate);
    });
  }
}

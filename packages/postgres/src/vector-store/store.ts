import { invalidInput, type VectorMetadata, type WideVectorMetadata } from "@portproof/core";
import { CosineVectorStore, type VectorCollection } from "@portproof/core/internal";
import { Database } from "../database/database.js";
import type { PostgresOptions } from "../database/options.js";
import { checkOptions } from "../database/options.js";
import { vectorStoreHnswMigrations, vectorStoreMigrations } from "./migrations.js";
import { PostgresVectorStorage } from "./storage.js";

export interface PostgresVectorStoreOptions extends PostgresOptions, VectorCollection {
  /**
   * `approximate` scans the index of `vectorStoreHnswMigrations(dims)` iteratively, and redoes an
   * answer shorter than `k` exactly. A rare `eq` filter (under about 3% of 100,000 rows) is
   * answered exactly from the metadata index, which is faster there. `exact`, the default, never
   * uses the index.
   */
  recall?: "exact" | "approximate" | undefined;
}

/**
 * Cosine search on pgvector. Run `migrate()` with `vectorStoreMigrations` first. After the first, a
 * call is one round trip. `replaceWhere`, `index.drop` and a batch of over 5,000 rows, 2 million
 * numbers or 16 MiB take several statements in one transaction.
 */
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

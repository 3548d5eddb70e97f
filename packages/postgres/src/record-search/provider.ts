import {
  type EmbeddingPort,
  HashEmbedder,
  HybridSearchProvider,
  invalidInput,
  PortError,
} from "@portproof/core";
import { Database } from "../database/database.js";
import { checkOptions, type PostgresOptions } from "../database/options.js";
import { recordSearchHnswMigrations, recordSearchMigrations } from "./migrations.js";
import { recordTables, WIDTHS } from "./schema.js";
import { PostgresSearchStorage } from "./storage.js";

export interface PostgresSearchOptions extends PostgresOptions {
  /** The hash embedder by default. It must be 384, 768, 1024, 1536 or 3072 wide. */
  embedder?: EmbeddingPort;
  /** `approximate` searches through HNSW, and needs `recordSearchHnswMigrations`. */
  recall?: "exact" | "approximate";
}

/** Hybrid search on pgvector and tsvector. Run `migrate()` with `recordSearchMigrations` first. */
export class PostgresSearchProvider extends HybridSearchProvider {
  constructor(options: PostgresSearchOptions) {
    const { embedder = new HashEmbedder(), recall = "exact" } = checkOptions(options);
    if (recall !== "exact" && recall !== "approximate") {
      throw invalidInput("recall", 'must be "exact" or "approximate"');
    }
    const { dims, modelId } = embedder;
    const table = recordTables.get(dims);
    if (!table) {
      throw new PortError(
        "unsupported_dims",
        `There is no table for ${dims} dimensions, only for ${WIDTHS.join(", ")}. It would take a record-search migration that creates search_records_${dims}.`,
      );
    }
    const approximate = recall === "approximate";
    const migrations = approximate ? recordSearchHnswMigrations : recordSearchMigrations;
    const database = new Database(options, [migrations]);
    super(embedder, new PostgresSearchStorage(database, table, modelId, approximate));
  }
}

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
import { WIDTHS } from "./schema.js";
import { PostgresSearchStorage } from "./storage.js";

export interface PostgresSearchOptions extends PostgresOptions {
  /** The hash embedder by default. It may be up to 3,072 wide. */
  embedder?: EmbeddingPort;
  /**
   * `approximate` searches through HNSW, and needs `recordSearchHnswMigrations`. It scans
   * iteratively, also weighs the best word matches, and redoes a short or tied answer exactly.
   * Width 3072 is indexed at half precision, and rescored at full. `exact`, the default, never uses
   * the index.
   */
  recall?: "exact" | "approximate";
}

/**
 * Hybrid search on pgvector and tsvector. Run `migrate()` with `recordSearchMigrations` first.
 *
 * - There is a table for each of the widths 384, 768, 1024, 1536 and 3072. Another width is padded
 *   with zeros to the next, which changes no cosine.
 * - A new model is backfilled beside the old one. A delete, or a change of text, clears the key
 *   from every other model's rows.
 */
export class PostgresSearchProvider extends HybridSearchProvider {
  constructor(options: PostgresSearchOptions) {
    const { embedder = new HashEmbedder(), recall = "exact" } = checkOptions(options);
    if (recall !== "exact" && recall !== "approximate") {
      throw invalidInput("recall", 'must be "exact" or "approximate"');
    }
    const { dims, modelId } = embedder;
    const width = WIDTHS.find((one) => one >= dims);
    if (!width) {
      const message = `The widest table holds ${WIDTHS.at(-1)} dimensions, not ${dims}.`;
      throw new PortError("unsupported_dims", message);
    }
    // One model at two widths is two spaces, which may now share a table.
    const space = width === dims ? modelId : `${modelId} (${dims} of ${width} dimensions)`;
    const approximate = recall === "approximate";
    const migrations = approximate ? recordSearchHnswMigrations : recordSearchMigrations;
    const database = new Database(options, [migrations]);
    super(embedder, new PostgresSearchStorage(database, width, space, approximate));
  }
}

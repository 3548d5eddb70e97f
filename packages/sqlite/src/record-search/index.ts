import { resolve } from "node:path";
import {
  type EmbeddingPort,
  HashEmbedder,
  HybridSearchProvider,
  invalidInput,
  PortError,
} from "@portproof/core";
import { parseOptions } from "@portproof/core/internal";
import { z } from "zod";
import { requireSearchDrivers } from "../database/drivers.js";
import { VEC_MAX_DIMS } from "../database/vectors.js";
import { SqliteSearchStorage } from "./storage.js";

export interface SqliteSearchOptions {
  /** Holds one file per scope. It is made on the first write. */
  directory: string;
  /** The hash embedder by default. Another model needs another directory. */
  embedder?: EmbeddingPort;
  /** How many scopes' files stay open. 32 by default. */
  maxOpenFiles?: number;
}

const optionsSchema = z.strictObject({
  directory: z.string("must be a path").regex(/\S/, "must be a path"),
  embedder: z.custom<EmbeddingPort>().default(() => new HashEmbedder()),
  maxOpenFiles: z.int().min(1).default(32),
  recall: z.literal("exact", "must be left out: a search on SQLite is always exact").optional(),
});

/**
 * Exact hybrid search on sqlite-vec and FTS5. Several processes may share the directory.
 *
 * Each scope is one file, named by the scope's SHA-256. A file records its embedding space, and
 * refuses another with `embedding_space_mismatch`.
 *
 * The first search of an open file reads a cache into memory: each vector at a byte for each
 * dimension, and later the postings of the query words that 32 or more records hold. Every search
 * first takes in what any process has changed. The cache is read again after the file was closed,
 * once a third of it is outdated, or after 10,000 removals between searches.
 *
 * - Vectors: a WebAssembly SIMD scan estimates every cosine, with a bound on its error. sqlite-vec
 *   ranks each record that the bound cannot rule out. `node --jitless` has no WebAssembly.
 * - Words: scores follow FTS5's `bm25()`, counted over the base and the asking tenant's overlays.
 * - Time grows with the scope, and with the records that rounding cannot tell apart: duplicates at
 *   the cut, or vectors with one very large component.
 */
export class SqliteSearchProvider extends HybridSearchProvider {
  readonly #storage: SqliteSearchStorage;

  constructor(options: SqliteSearchOptions) {
    const { directory, embedder, maxOpenFiles } = parseOptions(optionsSchema, options);
    requireSearchDrivers();
    const storage = new SqliteSearchStorage(resolve(directory), embedder, maxOpenFiles);
    super(embedder, storage);
    if (embedder.dims > VEC_MAX_DIMS) {
      const message = `sqlite-vec holds up to ${VEC_MAX_DIMS} dimensions, not ${embedder.dims}.`;
      throw new PortError("unsupported_dims", message);
    }
    this.#storage = storage;
  }

  /** Rewrites the scope's file, so that no byte is left of anything that was deleted. */
  async purge(scope: string): Promise<void> {
    if (typeof scope !== "string") throw invalidInput("scope", "must be a string");
    await this.#storage.purge(scope);
  }

  /** Closes the files. Later calls reject with `closed`. */
  async close(): Promise<void> {
    this.#storage.close();
  }
}

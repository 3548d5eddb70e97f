import { resolve } from "node:path";
import {
  type EmbeddingPort,
  HashEmbedder,
  HybridSearchProvider,
  invalidInput,
  PortError,
} from "@portproof/core";
import { VEC_MAX_DIMS } from "../database/vectors.js";
import { SqliteSearchStorage } from "./storage.js";

export interface SqliteSearchOptions {
  /** Holds one file per scope. It is made on the first write. */
  directory: string;
  /** The hash embedder by default. Another model needs another directory. */
  embedder?: EmbeddingPort;
  /** How many scopes' files stay open. 32 by default. */
  maxOpenFiles?: number;
  /**
   * `approximate` keeps vectors in half the memory and scans them faster, but may miss a neighbour.
   * The files are the same. `exact` by default.
   */
  recall?: "exact" | "approximate";
}

/** Hybrid search on sqlite-vec and FTS5. Several processes may share the directory. */
export class SqliteSearchProvider extends HybridSearchProvider {
  readonly #storage: SqliteSearchStorage;

  constructor(options: SqliteSearchOptions) {
    const {
      directory,
      embedder = new HashEmbedder(),
      maxOpenFiles = 32,
      recall = "exact",
    } = { ...options };
    if (typeof directory !== "string" || !directory.trim())
      throw invalidInput("directory", "must be a path");
    if (!Number.isInteger(maxOpenFiles) || maxOpenFiles < 1) {
      throw invalidInput("maxOpenFiles", "must be a positive integer");
    }
    if (recall !== "exact" && recall !== "approximate") {
      throw invalidInput("recall", 'must be "exact" or "approximate"');
    }
    const storage = new SqliteSearchStorage(resolve(directory), embedder, maxOpenFiles, recall);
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

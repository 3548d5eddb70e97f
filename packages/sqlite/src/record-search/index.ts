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
}

/** Exact hybrid search on sqlite-vec and FTS5. Several processes may share the directory. */
export class SqliteSearchProvider extends HybridSearchProvider {
  readonly #storage: SqliteSearchStorage;

  constructor(options: SqliteSearchOptions) {
    const { directory, embedder = new HashEmbedder(), maxOpenFiles = 32 } = { ...options };
    if (typeof directory !== "string" || !directory)
      throw invalidInput("directory", "must be a path");
    if (!Number.isInteger(maxOpenFiles) || maxOpenFiles < 1) {
      throw invalidInput("maxOpenFiles", "must be a positive integer");
    }
    const storage = new SqliteSearchStorage(resolve(directory), embedder, maxOpenFiles);
    super(embedder, storage);
    if (embedder.dims > VEC_MAX_DIMS) {
      const message = `sqlite-vec holds up to ${VEC_MAX_DIMS} dimensions, not ${embedder.dims}.`;
      throw new PortError("unsupported_dims", message);
    }
    this.#storage = storage;
  }

  /** Closes the files. Later calls reject with `closed`. */
  async close(): Promise<void> {
    this.#storage.close();
  }
}

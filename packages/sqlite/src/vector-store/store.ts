import { parseInput, type VectorMetadata, type WideVectorMetadata } from "@portproof/core";
import {
  CosineVectorStore,
  refuseOtherOptions,
  type VectorCollection,
} from "@portproof/core/internal";
import { pathSchema } from "../database/open.js";
import { SqliteVectorStorage } from "./storage.js";

export interface SqliteVectorStoreOptions extends VectorCollection {
  /** The database file, which is created and migrated if need be. */
  path: string;
}

/**
 * Exact cosine search in a SQLite file, which several processes may share. Comparisons on a key are
 * indexed, and other conditions read each row.
 */
export class SqliteVectorStore<
  Metadata extends WideVectorMetadata = VectorMetadata,
> extends CosineVectorStore<Metadata, SqliteVectorStorage> {
  constructor(options: SqliteVectorStoreOptions) {
    super(options, (collection, dims) => {
      refuseOtherOptions(options, ["path"]);
      const path = parseInput(pathSchema, options.path, "options.path");
      return new SqliteVectorStorage(path, collection, dims);
    });
  }

  /** Rewrites the file, so that no byte is left of anything that was deleted. */
  purge(): Promise<void> {
    return this.storage.purge();
  }

  close(): void {
    this.storage.close();
  }
}

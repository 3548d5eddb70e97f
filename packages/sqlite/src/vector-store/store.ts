import { parseInput } from "@portproof/core";
import { CosineVectorStore, storableText, type VectorCollection } from "@portproof/core/internal";
import { SqliteVectorStorage } from "./storage.js";

export interface SqliteVectorStoreOptions extends VectorCollection {
  /** The database file, which is created and migrated if need be. */
  path: string;
}

const pathSchema = storableText(4096).min(1, "must not be empty");

/** Exact cosine search in a SQLite file, which several processes may share. */
export class SqliteVectorStore extends CosineVectorStore<SqliteVectorStorage> {
  constructor(options: SqliteVectorStoreOptions) {
    super(options, (collection, dims) => {
      const path = parseInput(pathSchema, options.path, "options.path");
      return new SqliteVectorStorage(path, collection, dims);
    });
  }

  close(): void {
    this.storage.close();
  }
}

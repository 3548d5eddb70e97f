import { invalidInput, StorageBackedSource } from "@portproof/core";
import { SourceConnection } from "./connection.js";
import { SqliteSourceStorage } from "./storage.js";

export interface SqliteSourceOptions {
  /** The database file, which is created if need be, or `:memory:`. Processes may share a file. */
  path: string;
  /** With `false`, opening changes no table, and calls need `migrate()` to have run. */
  migrate?: boolean | undefined;
}

/** Documents in a SQLite file. Filters, order, paging and counts run in SQL. */
export class SqliteSource extends StorageBackedSource {
  readonly #db: SourceConnection;

  constructor(options: SqliteSourceOptions) {
    const path = options?.path;
    if (typeof path !== "string" || path === "") throw invalidInput("path", "must name a file");
    const db = new SourceConnection(path, options.migrate ?? true);
    super(new SqliteSourceStorage(db), { migrations: true });
    this.#db = db;
  }

  migrate(): Promise<string[]> {
    return this.whileOpen(async () => this.#db.migrate());
  }
}

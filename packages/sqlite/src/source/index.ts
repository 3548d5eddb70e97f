import { StorageBackedSource } from "@portproof/core";
import { parseOptions } from "@portproof/core/internal";
import { z } from "zod";
import { Connection } from "../database/connection.js";
import { pathSchema } from "../database/open.js";
import { sourceMigrations } from "./migrations.js";
import { SqliteSourceStorage } from "./storage.js";

export interface SqliteSourceOptions {
  /** The database file, which is created if need be, or `:memory:`. Processes may share a file. */
  path: string;
  /** With `false`, opening changes no table, and calls need `migrate()` to have run. */
  migrate?: boolean | undefined;
}

const optionsSchema = z.strictObject({ path: pathSchema, migrate: z.boolean().default(true) });

/**
 * Documents in a SQLite file. Filters, order, paging and counts run in SQL. The key is indexed, so
 * `get` and a limited query in key order do not slow down as a scope grows. A filter or an order on
 * another path reads every document of the kind.
 */
export class SqliteSource extends StorageBackedSource {
  readonly #db: Connection;

  constructor(options: SqliteSourceOptions) {
    const { path, migrate } = parseOptions(optionsSchema, options);
    const db = new Connection(path, [sourceMigrations], migrate);
    super(new SqliteSourceStorage(db), { migrations: true, unversionedSaves: true });
    this.#db = db;
  }

  migrate(): Promise<string[]> {
    return this.whileOpen(async () => this.#db.migrate());
  }

  /** Rewrites the file, so that no byte is left of anything that was deleted. */
  purge(): Promise<void> {
    return this.whileOpen(() => this.#db.purge());
  }
}

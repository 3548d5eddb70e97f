import { StorageBackedSource } from "@portproof/core";
import { Database } from "../database/database.js";
import { migrate } from "../database/migrate.js";
import { checkOptions, type PostgresOptions } from "../database/options.js";
import { sourceMigrations } from "./migrations.js";
import { PostgresSourceStorage } from "./storage.js";

export { sourceMigrations };

/**
 * Documents in Postgres. Needs `migrate()` once. Filters, order, paging and counts run in SQL. The
 * key is indexed, so `get` and a limited query in key order do not slow down as a scope grows. A
 * filter or an order on another path reads every document of the kind.
 */
export class PostgresSource extends StorageBackedSource {
  readonly #db: Database;

  constructor(options: PostgresOptions) {
    const db = new Database(checkOptions(options), [sourceMigrations]);
    super(new PostgresSourceStorage(db), { migrations: true, unversionedSaves: true });
    this.#db = db;
  }

  migrate(): Promise<string[]> {
    return this.whileOpen(() => migrate(this.#db, [sourceMigrations]));
  }
}

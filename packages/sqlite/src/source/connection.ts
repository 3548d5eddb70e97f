import { PortError } from "@portproof/core";
import type { Database, Statement } from "better-sqlite3";
import { appliedVersion, migrate } from "../database/migrate.js";
import { namingFile, openDatabase } from "../database/open.js";
import { sourceMigrations } from "./migrations.js";

const CACHED_STATEMENTS = 200;

/** Runs statements with named parameters, once the file has the tables. */
export class SourceConnection {
  readonly #db: Database;
  readonly #statements = new Map<string, Statement>();
  #migrated = false;

  constructor(path: string, migrateNow: boolean) {
    const prepare = migrateNow ? migrate : appliedVersion;
    this.#db = openDatabase(path, (db) => prepare(db, sourceMigrations));
  }

  migrate(): string[] {
    return this.#namingFile(() => migrate(this.#db, sourceMigrations));
  }

  all<Row>(sql: string, values: object): Row[] {
    return this.#namingFile(() => this.#prepare(sql).all(values) as Row[]);
  }

  run(sql: string, values: object): void {
    this.#namingFile(() => this.#prepare(sql).run(values));
  }

  /** Takes the write lock first, so that what `work` reads still holds when it writes. */
  transaction(work: () => void): void {
    this.#namingFile(() => this.#db.transaction(work).immediate());
  }

  close(): void {
    this.#db.close();
  }

  #prepare(sql: string): Statement {
    this.#migrated ||=
      appliedVersion(this.#db, sourceMigrations) === sourceMigrations.migrations.length;
    if (!this.#migrated) {
      throw new PortError(
        "schema_missing",
        `${this.#db.name} lacks a migration. Run migrate() first.`,
      );
    }
    if (this.#statements.size > CACHED_STATEMENTS) this.#statements.clear();
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #namingFile<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw namingFile(this.#db.name, error);
    }
  }
}

import { PortError } from "@portproof/core";
import type { Database, Statement } from "better-sqlite3";
import { appliedVersion, migrate } from "./migrate.js";
import type { MigrationSet } from "./migration-set.js";
import { namingFile, openDatabase } from "./open.js";
import { emptyLog, purge } from "./scrub.js";

const CACHED_STATEMENTS = 200;

/** One adapter's handle on a file. It runs statements with named parameters. */
export class Connection {
  readonly #db: Database;
  readonly #sets: readonly MigrationSet[];
  readonly #statements = new Map<string, Statement>();
  #migrated = false;

  constructor(path: string, sets: readonly MigrationSet[], migrateNow = true) {
    const prepare = migrateNow ? migrate : appliedVersion;
    this.#db = openDatabase(path, (db) => sets.map((set) => prepare(db, set)));
    this.#sets = sets;
  }

  migrate(): string[] {
    return this.#use((db) => this.#sets.flatMap((set) => migrate(db, set)));
  }

  all<Row>(sql: string, values: object): Row[] {
    return this.#use(() => this.#prepare(sql).all(values) as Row[]);
  }

  /** The first column of each row. */
  column<Value>(sql: string, values: object): Value[] {
    return this.#use(() => this.#prepare(sql).pluck().all(values) as Value[]);
  }

  /** Returns how many rows it changed. */
  run(sql: string, values: object): number {
    return this.#use(() => this.#prepare(sql).run(values).changes);
  }

  /** Every statement of `work` sees one snapshot. */
  read<T>(work: () => T): T {
    return this.#use((db) => db.transaction(work)());
  }

  /** Takes the write lock first, so that what `work` reads still holds when it writes. */
  write<T>(work: () => T): T {
    return this.#use((db) => db.transaction(work).immediate());
  }

  /** A write that deletes content. It resolves once the log holds no copy of that. */
  async remove<T>(work: () => T): Promise<T> {
    const result = this.write(work);
    await this.emptyLog();
    return result;
  }

  emptyLog(): Promise<void> {
    return emptyLog((work) => this.#use(work));
  }

  purge(): Promise<void> {
    return purge((work) => this.#use(work));
  }

  close(): void {
    this.#db.close();
  }

  #prepare(sql: string): Statement {
    this.#migrated ||= this.#sets.every(
      (set) => appliedVersion(this.#db, set) === set.migrations.length,
    );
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

  #use<T>(work: (db: Database) => T): T {
    if (!this.#db.open) throw new PortError("closed", `The store on ${this.#db.name} is closed.`);
    try {
      return work(this.#db);
    } catch (error) {
      throw namingFile(this.#db.name, error);
    }
  }
}

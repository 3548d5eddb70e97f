import { PortError, type WideVectorFilter, type WideVectorMetadata } from "@portproof/core";
import {
  type NearestQuery,
  type NearestRow,
  type StoredVectorRow,
  type UnitVectorChange,
  type UnitVectorRow,
  type VectorSelection,
  type VectorStorage,
  vectorWidthMismatch,
} from "@portproof/core/internal";
import type { Database } from "better-sqlite3";
import { migrate } from "../database/migrate.js";
import { namingFile, openDatabase } from "../database/open.js";
import { emptyLog, purge } from "../database/scrub.js";
import { fromBlob, toBlob } from "../database/vectors.js";
import { bindable, conditionFor, defineMatching, type Parameter } from "./filter.js";
import { vectorStoreMigrations } from "./migrations.js";

interface Collection {
  collection: number;
  dims: number;
}

interface Row {
  id: string;
  metadata: string;
  text: string | null;
}

function stored({ id, metadata, text }: Row): StoredVectorRow {
  return { id, metadata: JSON.parse(metadata), text: text ?? undefined };
}

/** Returns a function that enters a row's plain values in the index that filters use. */
function fieldWriter(db: Database): (row: number | bigint, metadata: WideVectorMetadata) => void {
  const addField = db.prepare("INSERT INTO vector_fields VALUES (?, ?, ?, ?)");
  return (row, metadata) => {
    for (const [key, value] of Object.entries(metadata)) {
      if (typeof value !== "object") addField.run(key, typeof value, bindable(value), row);
    }
  };
}

/** Each call finds its collection by name, since a dropped one's number goes to the next. */
export class SqliteVectorStorage implements VectorStorage {
  readonly #db: Database;
  readonly #name: string;

  constructor(path: string, name: string, dims: number) {
    this.#name = name;
    const prepare = (db: Database): void => {
      migrate(db, vectorStoreMigrations);
      defineMatching(db);
      this.#register(db, dims);
    };
    this.#db = openDatabase(path, prepare, { vec: true });
  }

  async put(rows: UnitVectorRow[], replacing?: WideVectorFilter): Promise<void> {
    this.#write((db) => {
      if (replacing) this.#deleteRows(db, replacing);
      if (!rows[0]) return;
      const { collection } = this.#register(db, rows[0].unit.length);
      const deleteRow = db.prepare("DELETE FROM vector_rows WHERE collection = ? AND id = ?");
      const addRow = db.prepare("INSERT INTO vector_rows VALUES (NULL, ?, ?, ?, ?, ?)");
      const addFields = fieldWriter(db);
      for (const { id, unit, metadata, text = null } of rows) {
        deleteRow.run(collection, id);
        const added = addRow.run(collection, id, toBlob(unit), JSON.stringify(metadata), text);
        addFields(added.lastInsertRowid, metadata);
      }
    });
    if (replacing) await this.#emptyLog();
  }

  nearest({ unit, k, filter, withUnits }: NearestQuery): NearestRow[] {
    const [rows, parameters] = this.#selecting(filter);
    // The sort carries only numbers and ids, however long the texts are.
    const sql = `SELECT id, metadata, text, distance ${withUnits ? ", embedding" : ""}
      FROM (SELECT row, vec_distance_cosine(embedding, ?) AS distance ${rows} ORDER BY distance, id LIMIT ?)
      CROSS JOIN vector_rows USING (row) ORDER BY distance, id`;
    const search = (db: Database): (Row & { distance: number; embedding?: Buffer })[] =>
      this.#find(db, unit.length)
        ? db.prepare<unknown[], never>(sql).all(toBlob(unit), ...parameters, k)
        : [];
    return this.#use((db) => db.transaction(search)(db)).map((row) => ({
      ...stored(row),
      score: 1 - row.distance,
      unit: row.embedding && fromBlob(row.embedding),
    }));
  }

  find(which: VectorSelection, limit: number): StoredVectorRow[] {
    const [rows, parameters] = this.#selecting(which);
    const sql = `SELECT id, metadata, text ${rows} ORDER BY id LIMIT ?`;
    return this.#use((db) => db.prepare<unknown[], Row>(sql).all(...parameters, limit)).map(stored);
  }

  count(filter: WideVectorFilter | undefined): number {
    const [rows, parameters] = this.#selecting(filter);
    return this.#use(
      (db) =>
        db
          .prepare(`SELECT count(*) ${rows}`)
          .pluck()
          .get(...parameters) as number,
    );
  }

  change(which: VectorSelection, { unit, metadata }: UnitVectorChange): number {
    const [rows, parameters] = this.#selecting(which);
    return this.#write((db) => {
      this.#find(db, unit?.length);
      const read = db.prepare("SELECT metadata FROM vector_rows WHERE row = ?").pluck();
      const rewrite = db.prepare(
        "UPDATE vector_rows SET embedding = coalesce(?, embedding), metadata = ? WHERE row = ?",
      );
      const dropFields = db.prepare("DELETE FROM vector_fields WHERE row = ?");
      const addFields = fieldWriter(db);
      const numbers = db
        .prepare(`SELECT row ${rows}`)
        .pluck()
        .all(...parameters) as number[];
      for (const row of numbers) {
        const merged = { ...JSON.parse(read.get(row) as string), ...metadata };
        rewrite.run(unit ? toBlob(unit) : null, JSON.stringify(merged), row);
        dropFields.run(row);
        addFields(row, merged);
      }
      return numbers.length;
    });
  }

  remove(which: VectorSelection): Promise<void> {
    this.#write((db) => this.#deleteRows(db, which));
    return this.#emptyLog();
  }

  create(dims: number): void {
    this.#write((db) => this.#register(db, dims));
  }

  drop(): Promise<void> {
    this.#write((db) => {
      this.#deleteRows(db, undefined);
      db.prepare("DELETE FROM vector_collections WHERE name = ?").run(this.#name);
    });
    return this.#emptyLog();
  }

  width(): number | undefined {
    return this.#use((db) => this.#find(db)?.dims);
  }

  purge(): Promise<void> {
    return purge((work) => this.#use(work));
  }

  close(): void {
    this.#db.close();
  }

  /** The FROM and WHERE of a statement, with their parameters. */
  #selecting(which: VectorSelection): [string, Parameter[]] {
    const parameters: Parameter[] = [this.#name];
    const own = "collection = (SELECT collection FROM vector_collections WHERE name = ?)";
    return [`FROM vector_rows WHERE ${own} AND ${conditionFor(which, parameters)}`, parameters];
  }

  #deleteRows(db: Database, which: VectorSelection): void {
    const [rows, parameters] = this.#selecting(which);
    db.prepare(`DELETE ${rows}`).run(...parameters);
  }

  /** Refuses a collection that has another width than `dims`. */
  #find(db: Database, dims?: number): Collection | undefined {
    const found = db
      .prepare<[string], Collection>(
        "SELECT collection, dims FROM vector_collections WHERE name = ?",
      )
      .get(this.#name);
    if (found && dims && found.dims !== dims)
      throw vectorWidthMismatch(this.#name, found.dims, dims);
    return found;
  }

  #register(db: Database, dims: number): Collection {
    const found = this.#find(db, dims);
    if (found) return found;
    db.prepare("INSERT OR IGNORE INTO vector_collections (name, dims) VALUES (?, ?)").run(
      this.#name,
      dims,
    );
    return this.#find(db, dims) as Collection;
  }

  #write<T>(work: (db: Database) => T): T {
    return this.#use((db) => db.transaction(work).immediate(db));
  }

  #emptyLog(): Promise<void> {
    return emptyLog((step) => this.#use(step));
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

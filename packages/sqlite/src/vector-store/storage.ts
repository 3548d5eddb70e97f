import { PortError, type VectorFilter } from "@portproof/core";
import {
  type CosineHit,
  type UnitVectorRow,
  type VectorStorage,
  vectorWidthMismatch,
} from "@portproof/core/internal";
import type { Database } from "better-sqlite3";
import { migrate } from "../database/migrate.js";
import { namingFile, openDatabase } from "../database/open.js";
import { emptyLog, purge } from "../database/scrub.js";
import { toBlob } from "../database/vectors.js";
import { bindable, conditionFor, type Parameter } from "./filter.js";
import { vectorStoreMigrations } from "./migrations.js";

const DELETE_ROW = "DELETE FROM vector_rows WHERE collection = ? AND id = ?";

function collectionNumber(db: Database, name: string, dims: number): number {
  const find = db.prepare<[string], { collection: number; dims: number }>(
    "SELECT collection, dims FROM vector_collections WHERE name = ?",
  );
  if (!find.get(name)) {
    db.prepare("INSERT OR IGNORE INTO vector_collections (name, dims) VALUES (?, ?)").run(
      name,
      dims,
    );
  }
  const found = find.get(name) as { collection: number; dims: number };
  if (found.dims !== dims) throw vectorWidthMismatch(name, found.dims, dims);
  return found.collection;
}

export class SqliteVectorStorage implements VectorStorage {
  readonly #db: Database;
  #collection = 0;

  constructor(path: string, name: string, dims: number) {
    const prepare = (db: Database): void => {
      migrate(db, vectorStoreMigrations);
      this.#collection = collectionNumber(db, name, dims);
    };
    this.#db = openDatabase(path, prepare, { vec: true });
  }

  put(rows: UnitVectorRow[]): void {
    this.#write((db) => {
      const deleteRow = db.prepare(DELETE_ROW);
      const addRow = db.prepare("INSERT INTO vector_rows VALUES (NULL, ?, ?, ?, ?)");
      const addField = db.prepare("INSERT INTO vector_fields VALUES (?, ?, ?, ?)");
      for (const { id, unit, metadata } of rows) {
        deleteRow.run(this.#collection, id);
        const added = addRow.run(this.#collection, id, toBlob(unit), JSON.stringify(metadata));
        for (const [key, value] of Object.entries(metadata)) {
          addField.run(key, typeof value, bindable(value), added.lastInsertRowid);
        }
      }
    });
  }

  nearest(unit: Float32Array, k: number, filter?: VectorFilter): CosineHit[] {
    const parameters: Parameter[] = [];
    const sql = `SELECT id, metadata, vec_distance_cosine(embedding, ?) AS distance FROM vector_rows
      WHERE collection = ? AND ${filter ? conditionFor(filter, parameters) : "TRUE"}
      ORDER BY distance, id LIMIT ?`;
    return this.#use((db) =>
      db
        .prepare<unknown[], { id: string; metadata: string; distance: number }>(sql)
        .all(toBlob(unit), this.#collection, ...parameters, k)
        .map(({ id, metadata, distance }) => ({
          id,
          score: 1 - distance,
          metadata: JSON.parse(metadata),
        })),
    );
  }

  remove(ids: string[]): Promise<void> {
    return this.#delete((db) => {
      const deleteRow = db.prepare(DELETE_ROW);
      for (const id of ids) deleteRow.run(this.#collection, id);
    });
  }

  removeWhere(filter: VectorFilter): Promise<void> {
    const parameters: Parameter[] = [];
    const sql = `DELETE FROM vector_rows WHERE collection = ? AND ${conditionFor(filter, parameters)}`;
    return this.#delete((db) => db.prepare(sql).run(this.#collection, ...parameters));
  }

  purge(): Promise<void> {
    return purge((work) => this.#use(work));
  }

  close(): void {
    this.#db.close();
  }

  #write(work: (db: Database) => unknown): void {
    this.#use((db) => db.transaction(work).immediate(db));
  }

  #delete(work: (db: Database) => unknown): Promise<void> {
    this.#write(work);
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

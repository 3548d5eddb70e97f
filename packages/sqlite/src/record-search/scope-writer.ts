import type { HashedSearchKey, SearchKey, SearchRow } from "@portproof/core";
import type { Database } from "better-sqlite3";
import { prepareAll, type Statements } from "../database/statements.js";
import { fromBlob, toBlob } from "../database/vectors.js";
import { BYTE_LEVELS, quantise } from "./quantise.js";

/** A cache that has missed more removals than this reads the file again. */
const LOGGED_REMOVALS = 10_000;

const SQL = {
  find: `SELECT id, text_hash AS textHash FROM search_records
    WHERE tenant = ? AND kind = ? AND name = ?`,
  vector: "SELECT embedding FROM search_vectors WHERE rowid = ?",
  retitle: "UPDATE search_records SET title = ? WHERE id = ?",
  insertRecord: `INSERT INTO search_records
    (tenant, kind, name, title, text_hash, word_count, step, error, codes)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  insertVector: "INSERT INTO search_vectors (rowid, embedding) VALUES (?, ?)",
  insertWords: "INSERT INTO search_words (rowid, tokens) VALUES (?, ?)",
  deleteRecord: "DELETE FROM search_records WHERE id = ?",
  deleteVector: "DELETE FROM search_vectors WHERE rowid = ?",
  deleteWords: "DELETE FROM search_words WHERE rowid = ?",
  logRemoval: "INSERT INTO search_removals (id) VALUES (?)",
  trimLog: `DELETE FROM search_removals
    WHERE number <= (SELECT max(number) FROM search_removals) - ${LOGGED_REMOVALS}`,
};

/**
 * Changes one scope's file. FTS5 writes out a segment whenever a row id is lower than the last, so
 * each batch deletes in order of id, and then inserts. The word index is about a quarter of a bulk
 * load, and writing it in fewer segments saves nothing.
 */
export class ScopeWriter {
  readonly #sql: Statements<typeof SQL>;
  readonly #codes: Int8Array;

  constructor(
    private readonly db: Database,
    dims: number,
  ) {
    this.#sql = prepareAll(db, SQL);
    this.#codes = new Int8Array(dims);
  }

  storedVectors(keys: HashedSearchKey[]): (Float32Array | null | undefined)[] {
    const stored = (key: HashedSearchKey): Float32Array | null | undefined => {
      const old = this.#find(key);
      if (old?.textHash !== key.textHash) return undefined;
      const blob = this.#sql.vector.pluck().get(old.id) as Buffer | undefined;
      return blob ? fromBlob(blob) : null;
    };
    return this.db.transaction(() => keys.map(stored))();
  }

  write(rows: SearchRow[]): void {
    const writeAll = this.db.transaction(() => {
      const [outdated, fresh]: [number[], SearchRow[]] = [[], []];
      for (const row of rows) {
        const old = this.#find(row);
        if (old?.textHash === row.textHash) {
          this.#sql.retitle.run(row.title, old.id);
          continue;
        }
        if (old) outdated.push(old.id);
        fresh.push(row);
      }
      this.#delete(outdated);
      this.#insert(fresh);
    });
    writeAll.immediate();
  }

  remove(keys: SearchKey[]): void {
    const removeAll = this.db.transaction(() => {
      this.#delete([...new Set(keys.flatMap((key) => this.#find(key)?.id ?? []))]);
    });
    removeAll.immediate();
  }

  #find({ tenant, kind, name }: SearchKey): { id: number; textHash: string } | undefined {
    return this.#sql.find.get(tenant, kind, name) as { id: number; textHash: string } | undefined;
  }

  #insert(rows: SearchRow[]): void {
    const { insertVector, insertWords } = this.#sql;
    const added = rows.map((row) => ({ id: this.#insertRecord(row), row }));
    for (const { id, row } of added) if (row.vector) insertVector.run(id, toBlob(row.vector));
    for (const { id, row } of added) insertWords.run(id, row.tokens.join(" "));
  }

  #insertRecord({ tenant, kind, name, title, textHash, tokens, vector }: SearchRow): bigint {
    const { step, error } = vector
      ? quantise(vector, BYTE_LEVELS, this.#codes)
      : { step: 0, error: 0 };
    const values = [tenant, kind, name, title, textHash, tokens.length, step, error];
    return BigInt(this.#sql.insertRecord.run(values, vector && this.#codes).lastInsertRowid);
  }

  #delete(ids: number[]): void {
    if (ids.length === 0) return;
    const sql = this.#sql;
    ids.sort((a, b) => a - b);
    for (const statement of [sql.deleteRecord, sql.deleteVector, sql.logRemoval, sql.deleteWords]) {
      for (const id of ids) statement.run(BigInt(id));
    }
    sql.trimLog.run();
  }
}

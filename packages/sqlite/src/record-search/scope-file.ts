import {
  type EmbeddingSpace,
  type HashedSearchKey,
  type PlaneQuery,
  PortError,
  type SearchCandidate,
  type SearchKey,
  type SearchPlanes,
  type SearchRow,
} from "@portproof/core";
import type { Database, Statement } from "better-sqlite3";
import { appliedVersion, migrate } from "../database/migrate.js";
import { openDatabase } from "../database/open.js";
import { fromBlob, toBlob } from "../database/vectors.js";
import { searchMigrations } from "./migrations.js";

/** True for the rows `r` that a search may return. */
const VISIBLE = `(:kind IS NULL OR r.kind = :kind) AND (r.tenant = :tenant OR (r.tenant = '' AND NOT EXISTS (
  SELECT 1 FROM search_records o WHERE o.tenant = :tenant AND o.kind = r.kind AND o.name = r.name)))`;
const IS_KEY = "tenant = :tenant AND kind = :kind AND name = :name";
const RANKED = "ORDER BY measure DESC, r.kind, r.name LIMIT :limit";

const SQL = {
  stored: `SELECT (SELECT embedding FROM search_vectors WHERE rowid = id) AS embedding
    FROM search_records WHERE ${IS_KEY} AND text_hash = :textHash`,
  find: `SELECT id, text_hash AS textHash FROM search_records WHERE ${IS_KEY}`,
  insert: `INSERT INTO search_records (tenant, kind, name, title, text_hash)
    VALUES (:tenant, :kind, :name, :title, :textHash)`,
  retitle: "UPDATE search_records SET title = ? WHERE id = ?",
  insertVector: "INSERT INTO search_vectors (rowid, embedding) VALUES (?, ?)",
  insertWords: "INSERT INTO search_words (rowid, tokens) VALUES (?, ?)",
  deleteRecord: "DELETE FROM search_records WHERE id = ?",
  deleteVector: "DELETE FROM search_vectors WHERE rowid = ?",
  deleteWords: "DELETE FROM search_words WHERE rowid = ?",
  // The filter must be inside the KNN query: a join would apply it after the cut.
  nearest: `WITH near AS MATERIALIZED (
      SELECT rowid AS id, distance FROM search_vectors
      WHERE embedding MATCH :vector AND k = :limit
        AND rowid IN (SELECT id FROM search_records r WHERE ${VISIBLE}))
    SELECT r.kind, r.name, r.title, 1 - distance AS measure
    FROM near JOIN search_records r USING (id) ${RANKED}`,
  scan: `SELECT r.kind, r.name, r.title, 1 - vec_distance_cosine(v.embedding, :vector) AS measure
    FROM search_records r CROSS JOIN search_vectors v ON v.rowid = r.id WHERE ${VISIBLE} ${RANKED}`,
  words: `SELECT r.kind, r.name, r.title, -bm25(search_words) AS measure
    FROM search_words CROSS JOIN search_records r ON r.id = search_words.rowid
    WHERE search_words MATCH :match AND ${VISIBLE} ${RANKED}`,
};

function claim(db: Database, scope: string, { modelId, dims }: EmbeddingSpace): void {
  const set = searchMigrations(dims);
  if (appliedVersion(db, set) < set.migrations.length) {
    // One transaction, so that the recorded width is always the vec0 table's.
    db.transaction(() => {
      migrate(db, set);
      db.prepare("INSERT OR IGNORE INTO search_space VALUES (1, ?, ?, ?)").run(
        scope,
        modelId,
        dims,
      );
    }).immediate();
  }
  const held = db.prepare("SELECT scope, model_id AS modelId, dims FROM search_space").get() as
    | (EmbeddingSpace & { scope: string })
    | undefined;
  if (held?.scope !== scope) {
    throw new PortError("corrupt_data", `${db.name} belongs to another scope. Was it renamed?`);
  }
  if (held.modelId !== modelId || held.dims !== dims) {
    throw new PortError(
      "embedding_space_mismatch",
      `${db.name} holds vectors of ${held.modelId} (${held.dims} wide), not of ${modelId} (${dims} wide). Index into a new directory.`,
    );
  }
}

/** The database file of one scope. */
export class ScopeFile {
  readonly #db: Database;
  readonly #sql: Record<keyof typeof SQL, Statement>;

  constructor(path: string, scope: string, space: EmbeddingSpace) {
    const db = openDatabase(path, (opened) => claim(opened, scope, space), { vec: true });
    const prepared = Object.entries(SQL).map(([name, sql]) => [name, db.prepare(sql)]);
    this.#db = db;
    this.#sql = Object.fromEntries(prepared);
  }

  storedVector(key: HashedSearchKey): Float32Array | null | undefined {
    const row = this.#sql.stored.get(key) as { embedding: Buffer | null } | undefined;
    return row && (row.embedding ? fromBlob(row.embedding) : null);
  }

  write(rows: SearchRow[]): void {
    const sql = this.#sql;
    const writeAll = this.#db.transaction(() => {
      for (const row of rows) {
        const old = this.#find(row);
        if (old?.textHash === row.textHash) {
          sql.retitle.run(row.title, old.id);
          continue;
        }
        if (old) this.#delete(old.id);
        const id = BigInt(sql.insert.run(row).lastInsertRowid);
        if (row.vector) sql.insertVector.run(id, toBlob(row.vector));
        sql.insertWords.run(id, row.tokens.join(" "));
      }
    });
    writeAll.immediate();
  }

  remove(keys: SearchKey[]): void {
    const removeAll = this.#db.transaction(() => {
      for (const key of keys) {
        const old = this.#find(key);
        if (old) this.#delete(old.id);
      }
    });
    removeAll.immediate();
    // Earlier copies of the deleted pages are still in the write-ahead log.
    this.#db.pragma("wal_checkpoint(TRUNCATE)");
  }

  candidates({ kind, tenant, tokens, vector, limit }: PlaneQuery): SearchPlanes {
    const filter = { kind: kind ?? null, tenant, limit };
    // Tokens hold only letters, digits and marks, so quoting them is enough.
    const match = tokens.map((token) => `"${token}"`).join(" OR ");
    const readBoth = this.#db.transaction(() => ({
      dense: vector ? this.#nearest({ ...filter, vector: toBlob(vector) }) : [],
      lexical: match ? (this.#sql.words.all({ ...filter, match }) as SearchCandidate[]) : [],
    }));
    return readBoth();
  }

  close(): void {
    this.#db.close();
  }

  #nearest<Query extends { limit: number }>(query: Query): SearchCandidate[] {
    const { limit } = query;
    const near = this.#sql.nearest.all({ ...query, limit: limit + 1 }) as SearchCandidate[];
    // vec0 picks among equal distances in its own order, so a tie across the cut needs a scan.
    const tied = near.length > limit && near[limit]?.measure === near[limit - 1]?.measure;
    return tied ? (this.#sql.scan.all(query) as SearchCandidate[]) : near.slice(0, limit);
  }

  #find(key: SearchKey): { id: number; textHash: string } | undefined {
    return this.#sql.find.get(key) as { id: number; textHash: string } | undefined;
  }

  #delete(id: number): void {
    this.#sql.deleteRecord.run(id);
    this.#sql.deleteVector.run(BigInt(id));
    this.#sql.deleteWords.run(id);
  }
}

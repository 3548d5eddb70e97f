import type {
  HashedSearchKey,
  PlaneQuery,
  SearchKey,
  SearchPlanes,
  SearchRow,
  SearchStorage,
} from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { type SQL, sql } from "drizzle-orm";
import { fromSql, toSql } from "pgvector";
import { inBatches } from "../database/batches.js";
import type { Database, Transaction } from "../database/database.js";
import { Planes } from "./planes.js";
import { type RecordsTable, recordTables } from "./schema.js";
import { LONGEST_TERM, termOf } from "./terms.js";

const ROWS_PER_STATEMENT = 500;
const LOCK_STRIPES = 64;
const SAME_KEY = sql`(r.scope, r.tenant, r.kind, r.name) = (given.scope, given.tenant, given.kind, given.name)`;

type Columns<T> = Record<string, (item: T) => string | null>;

/** The items as the relation `given`, with their keys, any more columns, and `at`, from 1. */
function given<T extends SearchKey>(items: T[], more: Columns<T> = {}): SQL {
  const columns: Columns<T> = {
    scope: (item) => item.scope,
    tenant: (item) => item.tenant,
    kind: (item) => item.kind,
    name: (item) => item.name,
    ...more,
  };
  const arrays = Object.values(columns).map((read) => sql`${sql.param(items.map(read))}::text[]`);
  const names = sql.raw(Object.keys(columns).join(", "));
  return sql`unnest(${sql.join(arrays, sql`, `)}) WITH ORDINALITY AS given (${names}, at)`;
}

function termBytes({ tokens }: SearchRow): number {
  return tokens.length * (LONGEST_TERM + 1);
}

function inKeyOrder(a: SearchKey, b: SearchKey): number {
  const field = (["scope", "tenant", "kind", "name"] as const).find((one) => a[one] !== b[one]);
  return field ? compareCodePoints(a[field], b[field]) : 0;
}

export class PostgresSearchStorage implements SearchStorage {
  private readonly table: RecordsTable;

  constructor(
    private readonly database: Database,
    private readonly width: number,
    private readonly modelId: string,
    private readonly approximate: boolean,
  ) {
    this.table = recordTables.get(width) as RecordsTable;
  }

  ready(): Promise<void> {
    return this.database.ready();
  }

  async storedVectors(keys: HashedSearchKey[]): Promise<(Float32Array | null | undefined)[]> {
    const { rows } = await this.database.read((tx) =>
      tx.execute<{ at: number; embedding: string | null }>(sql`
        SELECT at::integer, r.embedding::text
        FROM ${given(keys, { text_hash: (key) => key.textHash })}
        JOIN ${this.table} r ON ${SAME_KEY} AND r.text_hash = given.text_hash
        WHERE r.model_id = ${this.modelId}`),
    );
    const vectors = new Array<Float32Array | null | undefined>(keys.length).fill(undefined);
    for (const { at, embedding } of rows) {
      vectors[at - 1] = embedding ? Float32Array.from(fromSql(embedding) as number[]) : null;
    }
    return vectors;
  }

  write(rows: SearchRow[]): Promise<void> {
    const sorted = rows.toSorted(inKeyOrder);
    return this.database.write(async (tx) => {
      await this.#lock(tx, sorted);
      for (const part of inBatches(sorted, termBytes, ROWS_PER_STATEMENT)) {
        await this.#upsert(tx, part);
        await this.#updateOtherSpaces(tx, part);
      }
    });
  }

  remove(keys: SearchKey[]): Promise<void> {
    return this.database.write(async (tx) => {
      await this.#lock(tx, keys);
      await this.#inEveryTable(tx, given(keys), (table) => [
        sql`DELETE FROM ${table} r USING given WHERE ${SAME_KEY}`,
      ]);
    });
  }

  candidates(query: PlaneQuery): Promise<SearchPlanes> {
    return this.database.read(async (tx) => {
      const planes = new Planes(tx, this.table, this.modelId, {
        ...query,
        vector: query.vector && this.#padded(query.vector),
      });
      const dense = await (this.approximate ? planes.approximate() : planes.exact());
      return { dense, lexical: await planes.lexical() };
    });
  }

  /** Fills a narrower model's vector up with zeros, which change no cosine. */
  #padded(vector: Float32Array): Float32Array {
    const padded = new Float32Array(this.width);
    padded.set(vector);
    return padded;
  }

  /**
   * One key has rows in several tables, which writers of two spaces would lock in opposite orders.
   * So they take turns per key first. Stripes keep a large batch within the server's lock table.
   */
  async #lock(tx: Transaction, keys: SearchKey[]): Promise<void> {
    await tx.execute(sql`
      SELECT pg_advisory_xact_lock(hashtext(${`portproof: search ${this.database.schema}`}), stripe)
      FROM (
        SELECT DISTINCT hashtext(scope || tenant || kind || name) & ${LOCK_STRIPES - 1} AS stripe
        FROM ${given(keys)} ORDER BY stripe) stripes`);
  }

  async #upsert(tx: Transaction, rows: SearchRow[]): Promise<void> {
    const values = given(rows, {
      title: (row) => row.title,
      text_hash: (row) => row.textHash,
      terms: (row) => row.tokens.map(termOf).join(" "),
      embedding: (row) => row.vector && (toSql(Array.from(this.#padded(row.vector))) as string),
    });
    await tx.execute(sql`
      INSERT INTO ${this.table} (scope, tenant, kind, name, model_id, title, text_hash, terms, embedding)
      SELECT scope, tenant, kind, name, ${this.modelId}, title, text_hash, terms, embedding::vector
      FROM ${values}
      ON CONFLICT (scope, tenant, kind, name, model_id) DO UPDATE
      SET (title, text_hash, terms, embedding) =
        (excluded.title, excluded.text_hash, excluded.terms, excluded.embedding)`);
  }

  /** Another space's row for the same key goes if its text is stale, and else takes the title. */
  #updateOtherSpaces(tx: Transaction, rows: SearchRow[]): Promise<void> {
    const values = given(rows, { title: (row) => row.title, text_hash: (row) => row.textHash });
    return this.#inEveryTable(tx, values, (table) => [
      sql`DELETE FROM ${table} r USING given WHERE ${SAME_KEY} AND r.text_hash <> given.text_hash`,
      sql`UPDATE ${table} r SET title = given.title FROM given WHERE ${SAME_KEY}
        AND r.text_hash = given.text_hash AND r.title IS DISTINCT FROM given.title`,
    ]);
  }

  /** Runs each width's statements in one round trip. */
  async #inEveryTable(
    tx: Transaction,
    values: SQL,
    statementsFor: (table: RecordsTable) => SQL[],
  ): Promise<void> {
    const steps = [...recordTables.values()]
      .flatMap(statementsFor)
      .map((statement, at) => sql`${sql.raw(`step_${at}`)} AS (${statement})`);
    await tx.execute(
      sql`WITH given AS (SELECT * FROM ${values}), ${sql.join(steps, sql`, `)} SELECT`,
    );
  }
}

import { invalidInput, type WideVectorFilter, type WideVectorMetadata } from "@portproof/core";
import {
  compareCodePoints,
  type NearestQuery,
  type NearestRow,
  type StoredVectorRow,
  type UnitVectorChange,
  type UnitVectorRow,
  type VectorSelection,
  type VectorStorage,
  vectorWidthMismatch,
} from "@portproof/core/internal";
import type { QueryResult, QueryResultRow } from "pg";
import { inBatches } from "../database/batches.js";
import type { Database } from "../database/database.js";
import { quoteIdentifier } from "../database/options.js";
import * as sql from "./statements.js";

const NUMBERS_PER_STATEMENT = 2_000_000;
const ROWS_PER_STATEMENT = 5_000;

// A server whose default isolation is stricter than read committed, or a schema that was dropped.
const NEEDS_TRANSACTION = ["40001", "42P01"];
// What pgvector raises for two vectors of different widths.
const DATA_EXCEPTION = "22000";

// One jsonb value holds 256 MB, with its own overhead.
const METADATA_BYTES = 128 * 1024 * 1024;
// Postgres prints a number without an exponent, so 5e-324 comes back this long.
const NUMBER_BYTES = 330;

interface Row {
  id: string;
  metadata: WideVectorMetadata;
  text: string | null;
}

function numbersIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return typeof value === "number" ? 1 : 0;
  return Object.values(value).reduce<number>((count, inner) => count + numbersIn(inner), 0);
}

function bytesOf({ id, metadata, text = "" }: UnitVectorRow): number {
  let bytes = NUMBER_BYTES * numbersIn(metadata);
  for (const field of Object.entries(metadata)) bytes += Buffer.byteLength(JSON.stringify(field));
  if (bytes <= METADATA_BYTES) return bytes + Buffer.byteLength(text);
  throw invalidInput(
    "rows",
    `the metadata of "${id}" is over the limit of ${METADATA_BYTES} bytes`,
  );
}

function stored({ id, metadata, text }: Row): StoredVectorRow {
  return { id, metadata, text: text ?? undefined };
}

export class PostgresVectorStorage implements VectorStorage {
  readonly #database: Database;
  readonly #collection: string;
  readonly #approximate: boolean;
  #dims: number;
  /** Set once the collection has been seen with this width. Another handle may drop it since. */
  #registered: sql.Target | undefined;

  constructor(database: Database, collection: string, dims: number, approximate: boolean) {
    this.#database = database;
    this.#collection = collection;
    this.#dims = dims;
    this.#approximate = approximate;
  }

  async put(rows: UnitVectorRow[], replacing?: WideVectorFilter): Promise<void> {
    // One order for every writer, so that overlapping batches cannot deadlock.
    rows.sort((a, b) => compareCodePoints(a.id, b.id));
    const dims = this.#dims;
    const most = Math.min(ROWS_PER_STATEMENT, Math.floor(NUMBERS_PER_STATEMENT / dims));
    const batches = inBatches(rows, bytesOf, most);
    let target = this.#registered ?? (await this.#register(dims));
    while (!(await this.#write(target, batches, replacing))) target = await this.#register(dims);
  }

  async nearest(query: NearestQuery): Promise<NearestRow[]> {
    const target = await this.#target();
    // Nothing has been written yet, and what comes may be of another width.
    if (!this.#registered) return [];
    const search = async (
      indexed: boolean,
    ): Promise<(Row & { distance: number; embedding?: string })[]> => {
      try {
        return (await this.#run<never>(sql.nearestStatement(target, query, indexed))).rows;
      } catch (error) {
        if (Object(error).code === DATA_EXCEPTION) await this.#checkWidth();
        throw error;
      }
    };
    let rows = await search(this.#approximate);
    // An index scan gives up after a fixed number of rows, which a selective filter can use up.
    if (this.#approximate && rows.length < query.k) rows = await search(false);
    return rows.map((row) => ({
      ...stored(row),
      score: 0 - row.distance,
      unit: row.embedding ? new Float32Array(JSON.parse(row.embedding)) : undefined,
    }));
  }

  async find(which: VectorSelection, limit: number): Promise<StoredVectorRow[]> {
    const { rows } = await this.#run<Row>(sql.findStatement(await this.#target(), which, limit));
    return rows.map(stored);
  }

  async count(filter: WideVectorFilter | undefined): Promise<number> {
    const { rows } = await this.#run(sql.countStatement(await this.#target(), filter));
    return Number(rows[0]?.count);
  }

  async change(which: VectorSelection, change: UnitVectorChange): Promise<number> {
    const { rowCount } = await this.#run(sql.changeStatement(await this.#target(), which, change));
    if (!rowCount && change.unit) await this.#checkWidth();
    return rowCount ?? 0;
  }

  async remove(which: VectorSelection): Promise<void> {
    await this.#run(sql.deleteStatement(await this.#target(), which));
  }

  async create(dims: number): Promise<void> {
    await this.#register(dims);
  }

  async drop(): Promise<void> {
    const { target } = await this.#lookUp(this.#dims);
    await this.#database.write(async ({ $client }) => {
      // This waits for the writes under way, whose rows the next statement then sees.
      const { rowCount } = await $client.query(sql.unregisterStatement(target));
      if (rowCount) await $client.query(sql.deleteStatement(target, undefined));
    });
    this.#registered = undefined;
  }

  async width(): Promise<number | undefined> {
    return (await this.#lookUp(this.#dims)).width;
  }

  /** False, with nothing changed, if the collection is no longer the one that `target` names. */
  async #write(
    target: sql.Target,
    batches: UnitVectorRow[][],
    replacing?: WideVectorFilter,
  ): Promise<boolean> {
    if (batches.length === 1 && !replacing) {
      return (await this.#run(sql.upsertStatement(target, batches.flat()))).rowCount !== 0;
    }
    return this.#database.write(async ({ $client }) => {
      if (replacing) {
        // Two replacements that ran side by side would each keep the other's new rows.
        if (!(await $client.query(sql.lockStatement(target))).rowCount) return false;
        const ids = batches.flat().map(({ id }) => id);
        await $client.query(sql.makeRoomStatement(target, replacing, ids));
      }
      // The first batch locks the collection, so no later one can find it gone.
      for (const batch of batches) {
        if (!(await $client.query(sql.upsertStatement(target, batch))).rowCount) return false;
      }
      return true;
    });
  }

  async #target(): Promise<sql.Target> {
    return this.#registered ?? this.#checkWidth();
  }

  async #checkWidth(): Promise<sql.Target> {
    const { target, width } = await this.#lookUp(this.#dims);
    return width === undefined ? target : this.#accept(target, width);
  }

  /** Writes nothing, so that a role that may only read can query. */
  async #lookUp(dims: number): Promise<{ target: sql.Target; width: number | undefined }> {
    await this.#database.ready();
    const schema = quoteIdentifier(this.#database.schema);
    const { rows } = await this.#run({
      text: `SELECT extnamespace::regnamespace::text AS pgvector,
          (SELECT dims FROM ${schema}.vector_collections WHERE name = $1) AS width
        FROM pg_catalog.pg_extension WHERE extname = 'vector'`,
      values: [this.#collection],
    });
    const { pgvector, width } = rows[0] as { pgvector: string; width: number | null };
    const target = { schema, pgvector, collection: this.#collection, dims };
    return { target, width: width ?? undefined };
  }

  async #register(dims: number): Promise<sql.Target> {
    const { target, width } = await this.#lookUp(dims);
    return this.#accept(
      target,
      width ?? (await this.#run(sql.registerStatement(target))).rows[0]?.dims,
    );
  }

  #accept(target: sql.Target, width: number): sql.Target {
    if (width !== target.dims) throw vectorWidthMismatch(this.#collection, width, target.dims);
    this.#dims = width;
    this.#registered = target;
    return target;
  }

  #run<Result extends QueryResultRow>(statement: sql.Statement): Promise<QueryResult<Result>> {
    return this.#database.pool.query<Result>(statement).catch((error) => {
      if (!NEEDS_TRANSACTION.includes(error?.code)) throw error;
      return this.#database.write(({ $client }) => $client.query<Result>(statement));
    });
  }
}

import { invalidInput, type VectorFilter, type VectorMetadata } from "@portproof/core";
import {
  type CosineHit,
  compareCodePoints,
  type UnitVectorRow,
  type VectorStorage,
  vectorWidthMismatch,
} from "@portproof/core/internal";
import type { QueryResultRow } from "pg";
import { inBatches } from "../database/batches.js";
import type { Database } from "../database/database.js";
import { quoteIdentifier } from "../database/options.js";
import {
  deleteStatement,
  nearestStatement,
  registerStatement,
  type Statement,
  type Target,
  upsertStatement,
} from "./statements.js";

const NUMBERS_PER_STATEMENT = 2_000_000;
const ROWS_PER_STATEMENT = 5_000;

// A server whose default isolation is stricter than read committed, or a schema that was dropped.
const NEEDS_TRANSACTION = ["40001", "42P01"];

// One jsonb value holds 256 MB, with its own overhead.
const METADATA_BYTES = 128 * 1024 * 1024;
// Postgres prints a number without an exponent, so 5e-324 comes back this long.
const NUMBER_BYTES = 330;

function metadataBytes({ id, metadata }: UnitVectorRow): number {
  let bytes = 0;
  for (const field of Object.entries(metadata)) {
    bytes += Buffer.byteLength(JSON.stringify(field));
    if (typeof field[1] === "number") bytes += NUMBER_BYTES;
  }
  if (bytes <= METADATA_BYTES) return bytes;
  throw invalidInput(
    "rows",
    `the metadata of "${id}" is over the limit of ${METADATA_BYTES} bytes`,
  );
}

export class PostgresVectorStorage implements VectorStorage {
  readonly #database: Database;
  readonly #collection: string;
  readonly #dims: number;
  readonly #approximate: boolean;
  #registered: Target | undefined;

  constructor(database: Database, collection: string, dims: number, approximate: boolean) {
    this.#database = database;
    this.#collection = collection;
    this.#dims = dims;
    this.#approximate = approximate;
  }

  async put(rows: UnitVectorRow[]): Promise<void> {
    // One order for every writer, so that overlapping batches cannot deadlock.
    rows.sort((a, b) => compareCodePoints(a.id, b.id));
    const most = Math.min(ROWS_PER_STATEMENT, Math.floor(NUMBERS_PER_STATEMENT / this.#dims));
    const batches = inBatches(rows, metadataBytes, most);
    const target = this.#registered ?? (await this.#register());
    if (batches.length === 1) {
      await this.#run(upsertStatement(target, rows));
      return;
    }
    await this.#database.write(async ({ $client }) => {
      for (const batch of batches) await $client.query(upsertStatement(target, batch));
    });
  }

  async nearest(unit: Float32Array, k: number, filter?: VectorFilter): Promise<CosineHit[]> {
    const target = this.#registered ?? (await this.#lookUp());
    // Nothing has been written yet, and what comes may be of another width.
    if (!this.#registered) return [];
    const search = (indexed: boolean) =>
      this.#run<{ id: string; metadata: VectorMetadata; distance: number }>(
        nearestStatement(target, { unit, k, filter }, indexed),
      );
    let rows = await search(this.#approximate);
    // An index scan gives up after a fixed number of rows, which a selective filter can use up.
    if (this.#approximate && rows.length < k) rows = await search(false);
    return rows.map(({ id, metadata, distance }) => ({ id, score: 0 - distance, metadata }));
  }

  remove(ids: string[]): Promise<void> {
    return this.#delete(ids);
  }

  removeWhere(filter: VectorFilter): Promise<void> {
    return this.#delete(filter);
  }

  async #delete(which: string[] | VectorFilter): Promise<void> {
    await this.#run(deleteStatement(this.#registered ?? (await this.#lookUp()), which));
  }

  /** Writes nothing, so that a role that may only read can query. */
  async #lookUp(): Promise<Target> {
    await this.#database.ready();
    const schema = quoteIdentifier(this.#database.schema);
    const [found] = await this.#run<{ pgvector: string; dims: number | null }>({
      text: `SELECT extnamespace::regnamespace::text AS pgvector,
          (SELECT dims FROM ${schema}.vector_collections WHERE name = $1) AS dims
        FROM pg_catalog.pg_extension WHERE extname = 'vector'`,
      values: [this.#collection],
    });
    const { pgvector, dims } = found as NonNullable<typeof found>;
    const target = { schema, pgvector, collection: this.#collection, dims: this.#dims };
    return dims === null ? target : this.#accept(target, dims);
  }

  async #register(): Promise<Target> {
    const target = await this.#lookUp();
    if (this.#registered) return target;
    const [row] = await this.#run<{ dims: number }>(registerStatement(target));
    return this.#accept(target, row?.dims as number);
  }

  #accept(target: Target, storedDims: number): Target {
    if (storedDims !== this.#dims) {
      throw vectorWidthMismatch(this.#collection, storedDims, this.#dims);
    }
    this.#registered = target;
    return target;
  }

  async #run<Row extends QueryResultRow>(statement: Statement): Promise<Row[]> {
    const { rows } = await this.#database.pool.query<Row>(statement).catch((error) => {
      if (!NEEDS_TRANSACTION.includes(error?.code)) throw error;
      return this.#database.write(({ $client }) => $client.query<Row>(statement));
    });
    return rows;
  }
}

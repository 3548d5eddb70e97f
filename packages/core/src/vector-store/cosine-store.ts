import { invalidInput, PortError } from "../common/errors.js";
import { onlyOptions } from "../common/options.js";
import { parseInput } from "../common/schemas.js";
import type { EmbeddingPort, Vector } from "../embedding/port.js";
import { embedChecked, embedQueryChecked, unitVector } from "../embedding/vectors.js";
import { parseArguments } from "../stores/schemas.js";
import { pickDiverse } from "./diverse.js";
import { requireBoundedFilter } from "./filter.js";
import { checkedMetadata } from "./metadata.js";
import type { VectorMetadata } from "./port.js";
import { collectionSchema, dimsSchema, vectorStoreMethods as methods } from "./schemas.js";
import type {
  NearestQuery,
  NearestRow,
  StoredVectorRow,
  UnitVectorRow,
  VectorStorage,
} from "./storage.js";
import type {
  VectorChange,
  VectorDiverseQuery,
  VectorIndex,
  VectorTextQuery,
  VectorTextRow,
  WideVectorFilter,
  WideVectorMetadata,
  WideVectorQuery,
  WideVectorRow,
  WideVectorStore,
} from "./wide-port.js";

export interface VectorCollection {
  /** The width of every vector in it. */
  dims: number;
  /** Collections in one database share nothing. `default` by default. */
  collection?: string | undefined;
  /** Gives the store `addTexts`, `queryText` and `queryDiverse`. Its `dims` must be the store's. */
  embedder?: EmbeddingPort | undefined;
}

export interface FoundRow<Metadata> {
  id: string;
  metadata: Metadata;
  text?: string;
}

export interface CosineHit<Metadata> extends FoundRow<Metadata> {
  /** The cosine between the row and the query. */
  score: number;
  /** With `includeVector`: the vector that was written, scaled to length 1. */
  vector?: number[];
}

function found<Metadata>({ id, metadata, text }: StoredVectorRow): FoundRow<Metadata> {
  return { id, metadata: metadata as Metadata, ...(text !== undefined && { text }) };
}

function hit<Metadata>(row: NearestRow): CosineHit<Metadata> {
  // Rounding to float32 can take a cosine just past 1.
  return { ...found<Metadata>(row), score: Math.max(-1, Math.min(1, row.score)) };
}

/** A misspelt `collection` would otherwise put a store's rows among those of the default one. */
export function refuseOtherOptions(options: object, own: string[]): void {
  onlyOptions(["dims", "collection", "embedder", ...own])(options);
}

/** Of two rows with one id, the later wins. */
function lastOfEachId(rows: UnitVectorRow[]): UnitVectorRow[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

/**
 * A vector store over any storage: it checks input, and scales vectors to length 1. `Metadata` is
 * the type that the caller writes, and so reads back: give `WideVectorMetadata` for nested values.
 *
 * Where the contract leaves a choice, the reference stores make these:
 *
 * - A repeated id replaces the row. A batch is written whole or not at all.
 * - Values of two types never match. Text is ordered by code point, and `contains` minds case.
 * - A row that lacks the key matches `ne`, `nin` and `not`, and not `isNull`. A `null` exists.
 * - `update` and `updateWhere` merge the top-level keys. An unknown id is `not_found`.
 * - `get` and `list` give rows in order of id. `minScore` is inclusive.
 * - A collection keeps its width until `index.drop()`. Another is `embedding_space_mismatch`.
 * - After `index.drop()`, `describe` is `not_found`, and a write makes the collection again.
 * - A zero vector, and metadata that is not JSON, are `invalid_input`.
 */
export class CosineVectorStore<
  Metadata extends WideVectorMetadata = VectorMetadata,
  Storage extends VectorStorage = VectorStorage,
> implements WideVectorStore
{
  readonly index: VectorIndex;
  declare readonly addTexts?: (rows: readonly VectorTextRow[]) => Promise<void>;
  declare readonly queryText?: (request: VectorTextQuery) => Promise<CosineHit<Metadata>[]>;
  declare readonly queryDiverse?: (request: VectorDiverseQuery) => Promise<CosineHit<Metadata>[]>;
  protected readonly storage: Storage;
  #dims: number;

  constructor(options: VectorCollection, open: (collection: string, dims: number) => Storage) {
    const { collection, dims } = parseInput(collectionSchema, options, "options");
    const { embedder } = options;
    if (
      embedder !== undefined &&
      (typeof embedder?.embed !== "function" || embedder.dims !== dims)
    ) {
      throw invalidInput("options.embedder", `must be an embedder whose dims is ${dims}`);
    }
    this.#dims = dims;
    this.storage = open(collection, dims);
    this.index = this.#indexOf(collection);
    if (!embedder) return;
    this.addTexts = (rows) => this.#addTexts(embedder, rows);
    this.queryText = (request) => this.#queryText(embedder, request);
    this.queryDiverse = (request) => this.#queryDiverse(embedder, request);
  }

  get dims(): number {
    return this.#dims;
  }

  /** Stores all of the rows or none. Of two with one id, the later wins. */
  async upsert(rows: readonly WideVectorRow[]): Promise<void> {
    const checked = this.#unitRows(rows);
    if (checked.length > 0) await this.storage.put(checked);
  }

  async query(request: WideVectorQuery): Promise<CosineHit<Metadata>[]> {
    requireBoundedFilter(request?.filter, "request.filter");
    const [query] = parseArguments(methods.query, { request });
    const { k, filter, minScore = -1, offset = 0, includeVector: withUnits = false } = query;
    const unit = this.#unit(query.vector, "request.vector");
    const rows = await this.#nearest({ unit, k: k && offset + k, filter, withUnits });
    return rows
      .slice(offset)
      .map((row) => ({
        ...hit<Metadata>(row),
        ...(withUnits && { vector: [...(row.unit ?? [])] }),
      }))
      .filter(({ score }) => score >= minScore);
  }

  async delete(ids: readonly string[]): Promise<void> {
    await this.storage.remove(...parseArguments(methods.delete, { ids }));
  }

  async deleteWhere(filter: WideVectorFilter): Promise<void> {
    await this.storage.remove(this.#filter(filter));
  }

  /** In order of id. */
  async get(ids: readonly string[]): Promise<FoundRow<Metadata>[]> {
    const [checked] = parseArguments(methods.get, { ids });
    return (await this.storage.find(checked, checked.length)).map(found<Metadata>);
  }

  /** The first rows by id. */
  async list(request: {
    filter?: WideVectorFilter | undefined;
    limit: number;
  }): Promise<FoundRow<Metadata>[]> {
    requireBoundedFilter(request?.filter, "request.filter");
    const [{ filter, limit }] = parseArguments(methods.list, { request });
    return (await this.storage.find(filter, limit)).map(found<Metadata>);
  }

  async count(filter?: WideVectorFilter): Promise<number> {
    return this.storage.count(filter === undefined ? undefined : this.#filter(filter));
  }

  /** The keys of `change.metadata` replace the row's, and its other keys stay. */
  async update(id: string, change: VectorChange): Promise<void> {
    const [, { vector }] = parseArguments(methods.update, { id, change });
    const changed = await this.storage.change([id], {
      unit: vector && this.#unit(vector, "change.vector"),
      metadata: change.metadata && checkedMetadata(change.metadata, "change.metadata"),
    });
    if (changed === 0) throw new PortError("not_found", `No row has the id ${JSON.stringify(id)}.`);
  }

  async updateWhere(
    filter: WideVectorFilter,
    change: { metadata: WideVectorMetadata },
  ): Promise<void> {
    requireBoundedFilter(filter, "filter");
    const [which] = parseArguments(methods.updateWhere, { filter, change });
    const metadata = checkedMetadata(change.metadata, "change.metadata");
    await this.storage.change(which, { metadata });
  }

  async replaceWhere(filter: WideVectorFilter, rows: readonly WideVectorRow[]): Promise<void> {
    const replacing = this.#filter(filter);
    await this.storage.put(this.#unitRows(rows), replacing);
  }

  async clear(): Promise<void> {
    await this.storage.remove(undefined);
  }

  #indexOf(collection: string): VectorIndex {
    return {
      create: async (dims) => {
        await this.storage.create(parseInput(dimsSchema, dims, "dims"));
        this.#dims = dims;
      },
      drop: async () => this.storage.drop(),
      exists: async () => (await this.storage.width()) !== undefined,
      describe: async () => {
        const dims = await this.storage.width();
        if (dims !== undefined) return { dims, metric: "cosine" };
        throw new PortError("not_found", `Collection "${collection}" does not exist.`);
      },
    };
  }

  async #addTexts(embedder: EmbeddingPort, rows: readonly VectorTextRow[]): Promise<void> {
    const checked = parseArguments(methods.addTexts, { rows })[0].map((row, at) => ({
      ...row,
      metadata: checkedMetadata((rows[at] as VectorTextRow).metadata, `rows[${at}].metadata`),
    }));
    const vectors = await embedChecked(
      embedder,
      checked.map(({ text }) => text),
    );
    const embedded = checked.map((row, at) => ({
      ...row,
      unit: this.#embedded(vectors[at] as Vector, `rows[${at}].text`),
    }));
    if (embedded.length > 0) await this.storage.put(lastOfEachId(embedded));
  }

  async #queryText(
    embedder: EmbeddingPort,
    request: VectorTextQuery,
  ): Promise<CosineHit<Metadata>[]> {
    requireBoundedFilter(request?.filter, "request.filter");
    const [{ text, k, filter }] = parseArguments(methods.queryText, { request });
    const unit = this.#embedded(await embedQueryChecked(embedder, text), "request.text");
    return (await this.#nearest({ unit, k, filter, withUnits: false })).map(hit<Metadata>);
  }

  async #queryDiverse(
    embedder: EmbeddingPort,
    request: VectorDiverseQuery,
  ): Promise<CosineHit<Metadata>[]> {
    requireBoundedFilter(request?.filter, "request.filter");
    const [{ text, k, fetchK, lambda, filter }] = parseArguments(methods.queryDiverse, { request });
    const unit = this.#embedded(await embedQueryChecked(embedder, text), "request.text");
    const rows = await this.#nearest({ unit, k: fetchK, filter, withUnits: true });
    return pickDiverse(rows, k, lambda).map(hit<Metadata>);
  }

  async #nearest(query: NearestQuery): Promise<NearestRow[]> {
    return query.k === 0 ? [] : this.storage.nearest(query);
  }

  #filter(filter: WideVectorFilter): WideVectorFilter {
    requireBoundedFilter(filter, "filter");
    return parseArguments(methods.deleteWhere, { filter })[0];
  }

  #unitRows(rows: readonly WideVectorRow[]): UnitVectorRow[] {
    const [checked] = parseArguments(methods.upsert, { rows });
    return lastOfEachId(
      checked.map(({ id, vector, text }, at) => ({
        id,
        text,
        unit: this.#unit(vector, `rows[${at}].vector`),
        metadata: checkedMetadata((rows[at] as WideVectorRow).metadata, `rows[${at}].metadata`),
      })),
    );
  }

  #embedded(vector: Vector, field: string): Float32Array {
    return this.#unit(vector, field, "is embedded as a vector that ");
  }

  #unit(vector: Vector, field: string, subject = ""): Float32Array {
    if (vector.length !== this.#dims) {
      const problem = `has ${vector.length} numbers, and the store holds ${this.#dims}`;
      throw invalidInput(field, subject + problem);
    }
    const unit = unitVector(vector);
    if (unit) return unit;
    throw invalidInput(field, `${subject}is all zeros, and so has no cosine with anything`);
  }
}

import { invalidInput, PortError } from "../common/errors.js";
import { parseInput } from "../common/schemas.js";
import { unitVector } from "../embedding/vectors.js";
import { parseArguments } from "../stores/schemas.js";
import { requireBoundedFilter } from "./filter.js";
import {
  collectionSchema,
  vectorStoreMethods as methods,
  type VectorFilter,
  type VectorMetadata,
  type VectorQuery,
  type VectorRow,
  type VectorStore,
  valueSchema,
} from "./port.js";

type Awaitable<T> = T | Promise<T>;

export interface VectorCollection {
  /** The width of every vector in it. */
  dims: number;
  /** Collections in one database share nothing. `default` by default. */
  collection?: string | undefined;
}

export interface UnitVectorRow {
  id: string;
  unit: Float32Array;
  metadata: VectorMetadata;
}

export interface CosineHit {
  id: string;
  /** The cosine between the row and the query. */
  score: number;
  metadata: VectorMetadata;
}

/** What a backend supplies. Its arguments are checked, and its own to keep. */
export interface VectorStorage {
  /** Stores all of the rows or none. There is at least one, and no id is repeated. */
  put(rows: UnitVectorRow[]): Awaitable<void>;
  /** Best first, and by id among equals. */
  nearest(unit: Float32Array, k: number, filter?: VectorFilter): Awaitable<CosineHit[]>;
  /** Unknown ids are passed over. */
  remove(ids: string[]): Awaitable<void>;
  /** Removes exactly the rows that match. */
  removeWhere(filter: VectorFilter): Awaitable<void>;
}

/** For a storage that finds its collection made with another width. */
export function vectorWidthMismatch(collection: string, stored: number, asked: number): PortError {
  const message = `Collection "${collection}" holds vectors of width ${stored}, not ${asked}.`;
  return new PortError("embedding_space_mismatch", message);
}

/** zod leaves out a key named `__proto__`, which is data here like any other. */
function withEveryKey(parsed: VectorMetadata, given: object, field: string): VectorMetadata {
  const own = Object.getOwnPropertyDescriptor(given, "__proto__");
  if (!own) return parsed;
  return { ...parsed, ["__proto__"]: parseInput(valueSchema, own.value, `${field}.__proto__`) };
}

/** A vector store over any storage: it checks input, and scales vectors to length 1. */
export class CosineVectorStore<Storage extends VectorStorage = VectorStorage>
  implements VectorStore
{
  readonly dims: number;
  protected readonly storage: Storage;

  constructor(options: VectorCollection, open: (collection: string, dims: number) => Storage) {
    const { collection, dims } = parseInput(collectionSchema, options, "options");
    this.dims = dims;
    this.storage = open(collection, dims);
  }

  /** Stores all of the rows or none. Of two with one id, the later wins. */
  async upsert(rows: readonly VectorRow[]): Promise<void> {
    const byId = new Map<string, UnitVectorRow>();
    const [checked] = parseArguments(methods.upsert, { rows });
    for (const [at, { id, vector, metadata }] of checked.entries()) {
      byId.set(id, {
        id,
        unit: this.#unit(vector, `rows[${at}].vector`),
        metadata: withEveryKey(metadata, (rows[at] as VectorRow).metadata, `rows[${at}].metadata`),
      });
    }
    if (byId.size > 0) await this.storage.put([...byId.values()]);
  }

  async query(request: VectorQuery): Promise<CosineHit[]> {
    requireBoundedFilter(request?.filter, "request.filter");
    const [{ vector, k, filter }] = parseArguments(methods.query, { request });
    const unit = this.#unit(vector, "request.vector");
    const hits = k === 0 ? [] : await this.storage.nearest(unit, k, filter);
    // Rounding to float32 can take a cosine just past 1.
    return hits.map((hit) => ({ ...hit, score: Math.max(-1, Math.min(1, hit.score)) }));
  }

  async delete(ids: readonly string[]): Promise<void> {
    await this.storage.remove(...parseArguments(methods.delete, { ids }));
  }

  async deleteWhere(filter: VectorFilter): Promise<void> {
    requireBoundedFilter(filter, "filter");
    await this.storage.removeWhere(...parseArguments(methods.deleteWhere, { filter }));
  }

  #unit(vector: number[], field: string): Float32Array {
    if (vector.length !== this.dims) {
      throw invalidInput(field, `has ${vector.length} numbers, and the store holds ${this.dims}`);
    }
    const unit = unitVector(vector);
    if (!unit) throw invalidInput(field, "is all zeros, and so has no cosine with anything");
    return unit;
  }
}

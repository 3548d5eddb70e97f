import { PortError } from "../common/errors.js";
import type { WideVectorFilter, WideVectorMetadata } from "./wide-port.js";

type Awaitable<T> = T | Promise<T>;

export interface StoredVectorRow {
  id: string;
  metadata: WideVectorMetadata;
  text?: string | undefined;
}

export interface UnitVectorRow extends StoredVectorRow {
  unit: Float32Array;
}

export interface NearestRow extends StoredVectorRow {
  /** The cosine between the row and the query. */
  score: number;
  unit?: Float32Array | undefined;
}

export interface NearestQuery {
  unit: Float32Array;
  k: number;
  filter?: WideVectorFilter | undefined;
  /** Each row must come with its `unit`. */
  withUnits: boolean;
}

/** The rows with these ids, those that match a filter, or with `undefined` all of them. */
export type VectorSelection = string[] | WideVectorFilter | undefined;

export interface UnitVectorChange {
  unit?: Float32Array | undefined;
  /** Its keys replace the row's, and the row's other keys stay. */
  metadata?: WideVectorMetadata | undefined;
}

/**
 * What a backend supplies. Its arguments are checked and its own to keep, and what it returns is the
 * caller's. A write after `drop` makes the collection again. Another handle may have done so with
 * another width, and a vector that does not fit is then refused with `vectorWidthMismatch`.
 */
export interface VectorStorage {
  /** Removes the rows that match `replacing` and stores these, or does neither. No id is repeated. */
  put(rows: UnitVectorRow[], replacing?: WideVectorFilter): Awaitable<void>;
  /** Best first, and by id among equals. */
  nearest(query: NearestQuery): Awaitable<NearestRow[]>;
  /** The first rows by id. */
  find(which: VectorSelection, limit: number): Awaitable<StoredVectorRow[]>;
  count(filter: WideVectorFilter | undefined): Awaitable<number>;
  /** Returns how many rows it changed. */
  change(which: VectorSelection, change: UnitVectorChange): Awaitable<number>;
  remove(which: VectorSelection): Awaitable<void>;
  /** Makes the collection unless it exists, and uses this width from now on. */
  create(dims: number): Awaitable<void>;
  /** Removes the collection with its rows. */
  drop(): Awaitable<void>;
  /** The collection's width, if it exists. */
  width(): Awaitable<number | undefined>;
}

/** For a storage that finds its collection made with another width. */
export function vectorWidthMismatch(collection: string, stored: number, asked: number): PortError {
  const message = `Collection "${collection}" holds vectors of width ${stored}, not ${asked}.`;
  return new PortError("embedding_space_mismatch", message);
}

/** A validated key. The base has the tenant `""`. */
export interface SearchKey {
  scope: string;
  kind: string;
  name: string;
  tenant: string;
}

export interface HashedSearchKey extends SearchKey {
  /** SHA-256 of the text, in hex. */
  textHash: string;
}

export interface SearchRow extends HashedSearchKey {
  title: string | null;
  tokens: string[];
  /** Of length 1. `null` keeps the row out of the dense plane. */
  vector: Float32Array | null;
}

export interface PlaneQuery {
  scope: string;
  kind: string | undefined;
  tenant: string;
  /** Distinct words, any of which is a match. May be empty. */
  tokens: string[];
  vector: Float32Array | null;
  /** How many candidates each plane takes. */
  limit: number;
}

export interface SearchCandidate {
  kind: string;
  name: string;
  title: string | null;
  /** The cosine in the dense plane; any score that rises with relevance in the lexical one. */
  measure: number;
}

/** Each plane's best of the visible set, by measure, then kind, then name in code point order. */
export interface SearchPlanes {
  dense: SearchCandidate[];
  lexical: SearchCandidate[];
}

type Awaitable<T> = T | Promise<T>;

/** What a backend implements to become a provider through `HybridSearchProvider`. */
export interface SearchStorage {
  /** Throws unless the storage can serve calls. Called first by every member. */
  ready?(): Awaitable<void>;
  /** Per key, the stored vector if the stored text has that hash, and otherwise `undefined`. */
  storedVectors(keys: HashedSearchKey[]): Awaitable<(Float32Array | null | undefined)[]>;
  /** Each key is listed once. */
  write(rows: SearchRow[]): Awaitable<void>;
  /** Unknown keys are passed over. */
  remove(keys: SearchKey[]): Awaitable<void>;
  /** The best visible records of each plane, best first. */
  candidates(query: PlaneQuery): Awaitable<SearchPlanes>;
}

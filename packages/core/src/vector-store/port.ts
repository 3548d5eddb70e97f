export type VectorValue = string | number | boolean;
export type VectorMetadata = Record<string, VectorValue>;

/** `in: []` matches nothing and `nin: []` everything. An empty `and` or `or` is invalid. */
export type VectorFilter =
  | { op: "eq" | "ne" | "gt" | "gte" | "lt" | "lte"; key: string; value: VectorValue }
  | { op: "in" | "nin"; key: string; values: VectorValue[] }
  | { op: "and" | "or"; filters: VectorFilter[] };

export interface VectorRow {
  id: string;
  vector: number[];
  metadata: VectorMetadata;
}

export interface VectorQuery {
  vector: number[];
  k: number;
  filter?: VectorFilter | undefined;
}

export interface VectorHit {
  id: string;
  score?: number | undefined;
  metadata?: VectorMetadata | undefined;
}

/** Finds the nearest rows that match a filter. */
export interface VectorStore {
  /** A store that assigns ids resolves to them, in input order. */
  upsert(rows: VectorRow[]): Promise<unknown>;
  /** The nearest `k` of the rows that match the filter, best first. */
  query(request: VectorQuery): Promise<VectorHit[]>;
  /** Removes exactly the rows with these ids. */
  delete?(ids: string[]): Promise<unknown>;
  /** Removes exactly the rows that match. A filter that it cannot serve is refused. */
  deleteWhere?(filter: VectorFilter): Promise<unknown>;
  /** What a report should say beside the filter cases. Bridges set it. */
  readonly filterNote?: string | undefined;
}

/** What the reference stores accept. Beyond these they reject with `invalid_input`. */
export const VECTOR_LIMITS = {
  // The widest vector that pgvector stores.
  dims: 16_000,
  // A collection's name and an id must fit one Postgres index entry.
  idBytes: 1_024,
  keyBytes: 1_024,
  valueBytes: 1_000_000,
  // Of an array or object in the metadata, and so of a path.
  valueDepth: 32,
  textBytes: 4_000_000,
  batch: 100_000,
  k: 10_000,
  // SQLite allows expressions 1,000 deep, and 32,766 parameters.
  filterNodes: 500,
  filterValues: 10_000,
} as const;

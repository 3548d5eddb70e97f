// What frameworks offer beyond `VectorStore`. Adapters switch over its types, so these have new names.
import type { EmbeddingPort } from "../embedding/port.js";
import type { StoredJson } from "../stores/json.js";
import type { VectorValue } from "./port.js";

export type WideVectorMetadata = Record<string, StoredJson>;

/** A dot in a `key` is part of the key. A `path` leads through objects. */
export type VectorFilterField = { key: string } | { path: string[] };

export type WideVectorCondition = VectorFilterField &
  (
    | { op: "eq" | "ne" | "gt" | "gte" | "lt" | "lte"; value: VectorValue }
    | { op: "in" | "nin" | "hasAny" | "hasAll"; values: VectorValue[] }
    | { op: "contains"; value: string }
    | { op: "exists" | "isNull" }
  );

export type WideVectorFilter =
  | WideVectorCondition
  | { op: "and" | "or"; filters: WideVectorFilter[] }
  | { op: "not"; filter: WideVectorFilter };

export interface WideVectorRow {
  id: string;
  vector: number[];
  metadata: WideVectorMetadata;
  text?: string | undefined;
}

export interface VectorTextRow {
  id: string;
  text: string;
  metadata: WideVectorMetadata;
}

export interface VectorTextQuery {
  text: string;
  k: number;
  filter?: WideVectorFilter | undefined;
}

export interface VectorDiverseQuery extends VectorTextQuery {
  /** How many of the nearest rows the `k` are picked from. */
  fetchK: number;
  /** From 0, which weighs only variety, to 1, which weighs only nearness. */
  lambda: number;
}

export interface WideVectorQuery {
  vector: number[];
  k: number;
  filter?: WideVectorFilter | undefined;
  /** Leaves out the hits whose similarity is lower. */
  minScore?: number | undefined;
  /** Passes over this many hits. */
  offset?: number | undefined;
  includeVector?: boolean | undefined;
}

export interface WideVectorHit {
  id: string;
  score?: number | undefined;
  metadata?: WideVectorMetadata | undefined;
  text?: string | undefined;
  vector?: number[] | undefined;
}

export interface VectorChange {
  vector?: number[] | undefined;
  metadata?: WideVectorMetadata | undefined;
}

/** The table, collection or index that holds one store's rows. */
export interface VectorIndex {
  /** Keeps the rows of an index that exists. */
  create(dims: number): Promise<unknown>;
  /** Removes the index with its rows. */
  drop(): Promise<unknown>;
  /** False before `create` and after `drop`. */
  exists(): Promise<boolean>;
  /** Its width, and its metric if the backend tells. */
  describe(): Promise<{ dims: number; metric?: "cosine" | "l2" | "dot" | undefined }>;
}

/** A `VectorStore` with text, nested metadata, more operators, and any of these methods. */
export interface WideVectorStore {
  /** A store that assigns ids resolves to them, in input order. */
  upsert(rows: WideVectorRow[]): Promise<unknown>;
  /** The nearest `k` of the rows that match the filter, best first. */
  query(request: WideVectorQuery): Promise<WideVectorHit[]>;
  /** Removes exactly the rows with these ids. */
  delete?(ids: string[]): Promise<unknown>;
  /** Removes exactly the rows that match. A filter that it cannot serve is refused. */
  deleteWhere?(filter: WideVectorFilter): Promise<unknown>;
  /** As `upsert`, with the vectors that the store's embedder gives for the texts. */
  addTexts?(rows: VectorTextRow[]): Promise<unknown>;
  /** As `query`, with the vector that the store's embedder gives for a query. */
  queryText?(request: VectorTextQuery): Promise<WideVectorHit[]>;
  /** Near rows that also differ from one another: maximal marginal relevance. */
  queryDiverse?(request: VectorDiverseQuery): Promise<WideVectorHit[]>;
  /** The rows with these ids, in any order. Unknown ids are passed over. */
  get?(ids: string[]): Promise<WideVectorHit[]>;
  /** Up to `limit` of the rows that match, in any order. */
  list?(request: {
    filter?: WideVectorFilter | undefined;
    limit: number;
  }): Promise<WideVectorHit[]>;
  /** How many rows there are, or how many match. */
  count?(filter?: WideVectorFilter): Promise<number>;
  /** Changes what is named, and keeps the rest of the row. It never creates one. */
  update?(id: string, change: VectorChange): Promise<unknown>;
  /** Changes the metadata of exactly the rows that match. */
  updateWhere?(
    filter: WideVectorFilter,
    change: { metadata: WideVectorMetadata },
  ): Promise<unknown>;
  /** Removes the rows that match and writes these, or does neither. */
  replaceWhere?(filter: WideVectorFilter, rows: WideVectorRow[]): Promise<unknown>;
  /** Removes every row. */
  clear?(): Promise<unknown>;
  /** Manages the index that holds the rows. */
  readonly index?: VectorIndex | undefined;
}

/** Another way in which a framework's users make one of the port's calls. */
export type VectorRoute =
  /** Filters in the dialect's shortest spelling. */
  | "short-filters"
  /** Writes that give each id in one place only. */
  | "id-on-document"
  | "id-in-options"
  /** Writes that give no id. They resolve to the ids by which hits know the rows. */
  | "no-ids"
  /** `queryText` as a retriever makes it. */
  | "no-scores"
  /** `delete` by the call that takes a single id. */
  | "one-by-one"
  /** `delete` with no ids at all, and `deleteWhere` with `{}`. */
  | "no-condition"
  /** Rows are chunks of the document named by `metadata.source`, and `delete` takes those names. */
  | "shared-source"
  /** `index.create` asks for the metric `l2`. */
  | "l2-index"
  /** Rows that belong to no document. */
  | "no-source";

/** What a bridge adds, so that the suite reaches all of a framework's interface. */
export interface BridgedVectorStore extends WideVectorStore {
  /** What a report should say beside the filter cases. */
  readonly filterNote?: string | undefined;
  /** The likely mistake, when a filter is not served. */
  readonly filterAdvice?: string | undefined;
  /** The same rows, reached by one of the routes that the bridge lists in its capabilities. */
  via?(route: VectorRoute): BridgedVectorStore;
  /** Another index of the same backend. Its name is this one's and `suffix`, padded to `length`. */
  sibling?(suffix: string, length?: number): BridgedVectorStore;
  /** Has the store embed with this from now on. */
  useEmbedder?(embedder: Required<EmbeddingPort>): void;
}

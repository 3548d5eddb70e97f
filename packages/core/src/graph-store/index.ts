type Fields = Record<string, unknown>;

export interface GraphItem {
  namespace: string[];
  key: string;
  value: Fields;
  createdAt: Date;
  updatedAt: Date;
  /** In the answer to a `query`: the higher, the nearer. */
  score?: number | undefined;
}

export interface GraphSearch {
  filter?: Fields | undefined;
  limit?: number | undefined;
  offset?: number | undefined;
  query?: string | undefined;
}

export interface GraphListing {
  prefix?: string[] | undefined;
  suffix?: string[] | undefined;
  maxDepth?: number | undefined;
  limit?: number | undefined;
  offset?: number | undefined;
}

/** A get, a put (of `null`, a delete), a search or a listing, told apart by the keys that it has. */
export type GraphOperation =
  | { namespace: string[]; key: string }
  | { namespace: string[]; key: string; value: Fields | null; index?: false | string[] | undefined }
  | ({ namespacePrefix: string[] } & GraphSearch)
  | {
      matchConditions?: { matchType: "prefix" | "suffix"; path: string[] }[] | undefined;
      maxDepth?: number | undefined;
      limit: number;
      offset: number;
    };

/** What a store needs to search by meaning. `fields` are the members of a value that it embeds. */
export interface GraphIndex {
  dims: number;
  embeddings: {
    embedDocuments(texts: string[]): Promise<number[][]>;
    embedQuery(text: string): Promise<number[]>;
  };
  fields: string[];
}

/** LangGraph's long-term memory. A `BaseStore` is one, as it is. */
export interface GraphStore {
  /** One result for each operation, in its position. A running graph calls nothing else. */
  batch(operations: GraphOperation[]): Promise<unknown[]>;
  /** The item, or `null`. */
  get(namespace: string[], key: string): Promise<GraphItem | null>;
  /** Replaces the whole value. `index` names the fields to embed, and `false` none. */
  put(namespace: string[], key: string, value: Fields, index?: false | string[]): Promise<void>;
  /** Removes the item, if there is one. */
  delete(namespace: string[], key: string): Promise<void>;
  /** The items in and below a namespace, 10 by default. With `query`, the nearest first. */
  search(prefix: string[], options?: GraphSearch): Promise<GraphItem[]>;
  /** The namespaces that hold an item, 100 by default. In `prefix` and `suffix`, `*` is any label. */
  listNamespaces(options?: GraphListing): Promise<string[][]>;
}

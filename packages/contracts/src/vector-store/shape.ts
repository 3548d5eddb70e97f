import type {
  BridgedVectorStore,
  EmbeddingSpace,
  VectorQuery,
  VectorRoute,
  VectorStore,
  WideVectorFilter,
  WideVectorHit,
} from "@portproof/core";
import type { CaseDefinition, Check, Fixture, Need } from "@portproof/kit";

export type {
  WideVectorFilter as Filter,
  WideVectorHit as Hit,
  WideVectorMetadata as Metadata,
  WideVectorQuery as Query,
  WideVectorRow as Row,
} from "@portproof/core";

export type Operator = WideVectorFilter["op"];
export type ValueType = "string" | "number" | "boolean";

export interface VectorField {
  name: string;
  type: ValueType;
}

/** An `EmbeddingPort` that LangChain's stores can also take as their `Embeddings`. */
export interface VectorEmbedder extends EmbeddingSpace {
  embed(texts: readonly string[]): Promise<number[][]>;
  embedDocuments(texts: readonly string[]): Promise<number[][]>;
  embedQuery(text: string): Promise<number[]>;
}

/** One that is named after a method is on, from rule set 2, for a store that has the method. */
export interface VectorStoreCapabilities {
  /** `cosine` by default. */
  metric: "cosine" | "l2" | "dot";
  /** Whether a better hit scores higher, the default, or lower. The scale is free. */
  score: "similarity" | "distance" | "none";
  /** With `assigned`, `upsert` resolves to the ids in input order. `any` by default. */
  ids: "any" | "uuid" | "assigned";
  /** What writing an id again does. `replace` by default. */
  repeatedId: "replace" | "refuse" | "append";
  /** The operators served. `eq` and `and` by default. */
  filters: readonly Operator[];
  /** An `and` may stand within an `or`, and the reverse. True by default. */
  nestedFilters: boolean;
  containsCase: "sensitive" | "insensitive";
  /** The one width that the store serves. By default the suite chooses. */
  dims?: number | undefined;
  /** The types that can be stored and filtered. `string` by default. */
  valueTypes: readonly (ValueType | "null" | "array" | "object" | "date")[];
  /** Hits carry their row's metadata. */
  metadata: boolean;
  /** Metadata may hold nulls, arrays and objects, whether or not filters reach them. */
  nestedMetadata: boolean;
  /** Hits carry their row's text. */
  text: boolean;
  /** A text is stored although it holds U+0000 or a lone surrogate, which may be left out. */
  anyText: boolean;
  embeds: boolean;
  diverse: boolean;
  delete: boolean;
  deleteWhere: boolean;
  get: boolean;
  list: boolean;
  /** `true` is `all`. */
  count: "none" | "all" | "filtered" | boolean;
  /** What an update does with the keys that it leaves out. With `true`, it may do either. */
  update: "none" | "replace" | "merge" | boolean;
  updateWhere: boolean;
  replaceWhere: boolean;
  clear: boolean;
  index: boolean;
  includeVector: boolean;
  minScore: boolean;
  offset: boolean;
  /** The other ways of making a call that a bridge offers. */
  routes: readonly VectorRoute[];
  /** Opts in to the rules on aliasing, key syntax and error codes. */
  strict: boolean;
  recall: "exact" | "approximate";
  /** The share of true neighbours that an approximate store returns: 0.8, the default, to 1. */
  minRecall: number;
  /** The most rows that one case may write. A case that needs more is unsupported. */
  maxRows?: number | undefined;
}

/** TypeScript types an inline store's parameters only if both halves of a union agree on them. */
interface WideStore
  extends Omit<BridgedVectorStore, "upsert" | "query" | "deleteWhere">,
    Pick<VectorStore, "upsert" | "deleteWhere"> {
  query(request: VectorQuery): Promise<WideVectorHit[]>;
}

export interface VectorStoreShape {
  adapter: VectorStore | WideStore;
  capabilities: VectorStoreCapabilities;
  supplies: { dims: number; fields: VectorField[]; embedder: VectorEmbedder };
  members: object;
}

export type AnyVectorStore = VectorStoreShape["adapter"];
export type VectorStoreFixture<A extends AnyVectorStore = AnyVectorStore> = Fixture<
  VectorStoreShape,
  A
>;

export type VectorCheck = Check<VectorStoreShape>;
export type VectorCase = CaseDefinition<VectorStoreShape>;
export type VectorNeed = Need<VectorStoreShape>;

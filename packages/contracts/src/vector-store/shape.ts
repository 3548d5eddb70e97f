import type { VectorFilter, VectorStore } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";

export type Operator = VectorFilter["op"];
export type ValueType = "string" | "number" | "boolean";

export interface VectorField {
  name: string;
  type: ValueType;
}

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
  /** The one width that the store serves. By default the suite chooses. */
  dims?: number | undefined;
  /** The types that can be stored and filtered. `string` by default. */
  valueTypes: readonly ValueType[];
  /** Hits carry their row's metadata. */
  metadata: boolean;
  delete: boolean;
  deleteWhere: boolean;
  /** Opts in to the rules on aliasing, key syntax and error codes. */
  strict: boolean;
  recall: "exact" | "approximate";
  /** The share of true neighbours that an approximate store returns: 0.8, the default, to 1. */
  minRecall: number;
  /** The most rows that one case may write. A case that needs more is unsupported. */
  maxRows?: number | undefined;
}

export interface VectorStoreShape {
  adapter: VectorStore;
  capabilities: VectorStoreCapabilities;
  supplies: { dims: number; fields: VectorField[] };
  members: object;
}

export type VectorStoreFixture<A extends VectorStore = VectorStore> = Fixture<VectorStoreShape, A>;

export type VectorCheck = Check<VectorStoreShape>;

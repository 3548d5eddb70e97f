import type { EmbeddingPort, RecordSearchProvider, Source } from "@portproof/core";
import type { Check, Fixture, Need } from "@portproof/kit";

/** What the verbs run over. */
export interface MemoryStack {
  /** Holds the memories. It must declare `write`. */
  source: Source;
  /** Without one, recall scans the Source. */
  search?: RecordSearchProvider | undefined;
  /** The hash embedder by default. */
  embedder?: EmbeddingPort | undefined;
}

export interface MemoryCapabilities {
  /** These three are read from the stack. */
  search: boolean;
  tenants: boolean;
  conditional: boolean;
  /** `approximate` if one search, repeated, may give other hits. */
  recall: "exact" | "approximate";
  /** The largest `k` that the provider serves. */
  maxK: number;
}

export interface MemoryShape {
  adapter: MemoryStack;
  capabilities: MemoryCapabilities;
  supplies: object;
  members: object;
}

export type MemoryFixture<A extends MemoryStack = MemoryStack> = Fixture<MemoryShape, A>;

export type MemoryCheck = Check<MemoryShape>;

export const noSearch: Need<MemoryShape> = { name: "no search", met: ({ search }) => !search };

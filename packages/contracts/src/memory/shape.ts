import type { EmbeddingPort, RecordSearchProvider, Source } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";

/** What the verbs run over. */
export interface MemoryStack {
  /** Holds the memories. It must declare `write`. */
  source: Source;
  /** Without one, recall scans the Source. */
  search?: RecordSearchProvider | undefined;
  /** For `semantic: true`, where the provider reports no similarities. */
  embedder?: EmbeddingPort | undefined;
}

export interface MemoryCapabilities {
  /** These four are read from the stack. */
  search: boolean;
  tenants: boolean;
  conditional: boolean;
  versions: boolean;
  /** The provider finds a memory by its meaning. */
  meaning: boolean;
  /** `approximate` if one search, repeated, may give other hits. */
  recall: "exact" | "approximate";
  /** The largest `k` that the provider serves. */
  maxK: number;
}

export interface MemoryShape {
  adapter: MemoryStack;
  capabilities: MemoryCapabilities;
  supplies: object;
  members: {
    /** Everything at rest: every table as text, or the bytes of every file. */
    dump?(stack: MemoryStack): string | Uint8Array | Promise<string | Uint8Array>;
  };
}

export type MemoryFixture<A extends MemoryStack = MemoryStack> = Fixture<MemoryShape, A>;

export type MemoryCheck = Check<MemoryShape>;

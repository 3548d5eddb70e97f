import type { VectorStore } from "@portproof/core";

/** `inner` is the framework's own object, for a fixture's `dispose` and `settle`. */
export type Bridged<Inner> = VectorStore & { readonly inner: Inner };

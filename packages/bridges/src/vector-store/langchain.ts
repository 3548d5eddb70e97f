import type { VectorMetadata } from "@portproof/core";
import { type FilterTranslator, mongoFilter } from "../filters/objects.js";
import { type Bridged, translated } from "./bridged.js";

interface Document {
  id?: string | undefined;
  pageContent: string;
  metadata: Record<string, unknown>;
}

export interface LangChainVectorStoreLike {
  addVectors(vectors: number[][], documents: Document[], options?: unknown): Promise<unknown>;
  similaritySearchVectorWithScore(
    query: number[],
    k: number,
    filter?: unknown,
  ): Promise<[Document, number][]>;
  delete?(params: unknown): Promise<unknown>;
}

interface Options {
  /** `mongoFilter` by default. */
  filter?: FilterTranslator;
  /** Each document's text is its id, for a store whose hits have no `id`. */
  idFrom?: "id" | "pageContent";
}

export function fromLangChainVectorStore<Store extends LangChainVectorStoreLike>(
  store: Store,
  { filter: translate = mongoFilter, idFrom = "id" }: Options = {},
): Bridged<Store> {
  return {
    inner: store,
    filterNote: translate.note,
    upsert: async (rows) =>
      store.addVectors(
        rows.map(({ vector }) => vector),
        rows.map(({ id, metadata }) => ({ id, pageContent: id, metadata })),
        { ids: rows.map(({ id }) => id) },
      ),
    async query({ vector, k, filter }) {
      const found = await store.similaritySearchVectorWithScore(
        vector,
        k,
        filter && translated(translate, filter),
      );
      return found.map(([document, score]) => ({
        id: document[idFrom] as string,
        score,
        metadata: document.metadata as VectorMetadata,
      }));
    },
    ...(store.delete && {
      delete: async (ids) => store.delete?.({ ids }),
      deleteWhere: async (filter) => store.delete?.({ filter: translated(translate, filter) }),
    }),
  };
}

import type { VectorHit } from "@portproof/core";
import { type FilterTranslator, mongoFilter } from "../filters/objects.js";
import { type Bridged, translated } from "./bridged.js";

export interface MastraVectorLike {
  upsert(params: unknown): Promise<unknown>;
  query(params: unknown): Promise<VectorHit[]>;
  deleteVectors(params: unknown): Promise<unknown>;
}

/** One index of a `MastraVector`, which must exist already. */
export function fromMastraVector<Store extends MastraVectorLike>(
  store: Store,
  { indexName, filter: translate = mongoFilter }: { indexName: string; filter?: FilterTranslator },
): Bridged<Store> {
  return {
    inner: store,
    filterNote: translate.note,
    upsert: async (rows) =>
      store.upsert({
        indexName,
        ids: rows.map(({ id }) => id),
        vectors: rows.map(({ vector }) => vector),
        metadata: rows.map(({ metadata }) => metadata),
      }),
    query: async ({ vector, k, filter }) =>
      store.query({
        indexName,
        queryVector: vector,
        topK: k,
        filter: filter && translated(translate, filter),
      }),
    delete: async (ids) => store.deleteVectors({ indexName, ids }),
    deleteWhere: async (filter) =>
      store.deleteVectors({ indexName, filter: translated(translate, filter) }),
  };
}

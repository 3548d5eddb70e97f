import type { VectorMetadata } from "@portproof/core";
import { type FilterTranslator, llamaIndexFilter } from "../filters/objects.js";
import { type Bridged, translated } from "./bridged.js";

export interface LlamaIndexVectorStoreLike {
  add(nodes: unknown[]): Promise<unknown>;
  query(query: unknown): Promise<{
    ids: string[];
    similarities: number[];
    nodes?: { metadata: VectorMetadata }[] | undefined;
  }>;
  delete(refDocId: string): Promise<unknown>;
}

/** LlamaIndex deletes by source document, so each row is a node that is its own source. */
export function fromLlamaIndexVectorStore<Store extends LlamaIndexVectorStoreLike>(
  store: Store,
  {
    TextNode,
    filter: translate = llamaIndexFilter,
  }: { TextNode: new (init: never) => unknown; filter?: FilterTranslator },
): Bridged<Store> {
  return {
    inner: store,
    filterNote: translate.note,
    upsert: async (rows) =>
      store.add(
        rows.map(({ id, vector, metadata }) => {
          const relationships = { SOURCE: { nodeId: id, metadata: {} } };
          return new TextNode({
            id_: id,
            text: id,
            embedding: vector,
            metadata,
            relationships,
          } as never);
        }),
      ),
    async query({ vector, k, filter }) {
      const filters = filter && translated(translate, filter);
      const { ids, similarities, nodes } = await store.query({
        queryEmbedding: vector,
        similarityTopK: k,
        mode: "default",
        filters,
      });
      return ids.map((id, at) => ({
        id,
        score: similarities[at],
        metadata: nodes?.[at]?.metadata,
      }));
    },
    async delete(ids) {
      for (const id of ids) await store.delete(id);
    },
  };
}

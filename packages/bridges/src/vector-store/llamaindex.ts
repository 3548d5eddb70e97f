import type { VectorMetadata, WideVectorRow } from "@portproof/core";
import { llamaIndexFilter } from "../filters/objects.js";
import type { FilterTranslator } from "../filters/translator.js";
import { type Bridged, bridged } from "./bridged.js";

export interface LlamaIndexVectorStoreLike {
  readonly storesText?: boolean;
  add(nodes: unknown[]): Promise<unknown>;
  query(query: unknown): Promise<{
    ids: string[];
    similarities: number[];
    nodes?: { metadata: VectorMetadata }[] | undefined;
  }>;
  delete(refDocId: string): Promise<unknown>;
}

interface Options {
  TextNode: new (init: never) => unknown;
  filter?: FilterTranslator;
}

/** LlamaIndex deletes by source document, so on most routes each row is a node that is its own source. */
export function fromLlamaIndexVectorStore<Inner extends LlamaIndexVectorStoreLike>(
  inner: Inner,
  { TextNode, filter: translate = llamaIndexFilter }: Options,
): Bridged<Inner> {
  // Otherwise the index keeps the nodes, and the store answers with their ids alone.
  const keepsNodes = inner.storesText === true;
  return bridged(
    inner,
    translate,
    {
      filters: ["eq", "ne", "gt", "gte", "lt", "lte", "in", "nin", "and", "or", "hasAny", "hasAll"],
      valueTypes: ["string", "number", "array"],
      score: "similarity",
      metadata: keepsNodes,
      text: keepsNodes,
      routes: ["shared-source", "no-source"],
    },
    ({ store, spell, route }) => {
      const node = ({ id, vector, metadata, text = id }: WideVectorRow): unknown => {
        const source = route === "shared-source" ? metadata.source : id;
        const relationships =
          route === "no-source" ? {} : { SOURCE: { nodeId: source, metadata: {} } };
        return new TextNode({ id_: id, text, embedding: vector, metadata, relationships } as never);
      };
      return {
        upsert: async (rows) => store().add(rows.map(node)),
        async query({ vector, k, filter }) {
          const { ids, similarities, nodes } = await store().query({
            queryEmbedding: vector,
            similarityTopK: k,
            mode: "default",
            filters: spell(filter),
          });
          return ids.map((id, at) => {
            const { metadata, text } = Object(nodes?.[at]);
            return { id, score: similarities[at], metadata, text };
          });
        },
        async delete(ids) {
          for (const id of ids) await store().delete(id);
        },
      };
    },
  );
}

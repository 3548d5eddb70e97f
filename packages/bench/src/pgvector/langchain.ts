import { PGVectorStore } from "@langchain/community/vectorstores/pgvector";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import type { OpenContender } from "./contender.js";
import { DIMS, K } from "./data.js";

/** What our store sets for each query. With pgvector's defaults a filter leaves too few rows. */
export const settings = ["hnsw.ef_search=200", "hnsw.iterative_scan=relaxed_order"];

export const open: OpenContender = async ({ pool, schema }) => {
  const store = new PGVectorStore(new FakeEmbeddings(), {
    pool,
    schemaName: schema,
    tableName: "vector_rows",
  });
  await store.ensureTableInDatabase(DIMS);
  return {
    write: (rows) =>
      store.addVectors(
        rows.map(({ vector }) => vector),
        rows.map(({ metadata }) => ({ pageContent: "", metadata })),
        { ids: rows.map(({ id }) => id) },
      ),
    async query(vector, group) {
      const filter = group === undefined ? undefined : { group };
      const hits = await store.similaritySearchVectorWithScore(vector, K, filter);
      return hits.map(([document]) => document.id as string);
    },
    index: () => store.createHnswIndex({ dimensions: DIMS }),
  };
};

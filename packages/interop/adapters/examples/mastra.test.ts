import { LibSQLVector } from "@mastra/libsql";
import { describeVectorStoreContract } from "portproof";
import { fromMastraVector } from "portproof/bridges";

describeVectorStoreContract("LibSQLVector", {
  async create({ dims, defer }) {
    const store = new LibSQLVector({ id: "store", url: ":memory:" });
    defer(() => store.close());
    await store.createIndex({ indexName: "items", dimension: dims });
    return fromMastraVector(store, { indexName: "items" });
  },
  capabilities: { maxRows: 1000, replaceWhere: false },
  knownFailures: {
    "VEC-11/empty-filter": "An empty $and within another deletes every row.",
    "VEC-20/empty-filter": "An empty $and within another updates every row.",
    "VEC-12/zero-vector": "A zero vector is acknowledged, and no query returns it.",
    "VEC-29/other-metric": "A euclidean index is made as a cosine one.",
    "PRB-01/row-id-unstorable": "An id is cut at U+0000.",
    "PRB-01/string-filter-value-unstorable": "A lone surrogate matches U+FFFD.",
  },
});

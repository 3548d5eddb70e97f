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
  capabilities: { metadata: true, delete: true, maxRows: 1000 },
  knownFailures: { "VEC-12": "A zero vector is acknowledged, and no query returns it." },
});

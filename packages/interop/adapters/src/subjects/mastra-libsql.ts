import { LibSQLVector } from "@mastra/libsql";
import { fromMastraVector } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "Mastra LibSQLVector",
  from: "@mastra/libsql",
  contract: "vector-store",
  fixture: {
    async create({ dims, defer }) {
      const store = new LibSQLVector({ id: "store", url: ":memory:" });
      defer(() => store.close());
      await store.createIndex({ indexName: "items", dimension: dims });
      return fromMastraVector(store, { indexName: "items" });
    },
    capabilities: { update: "replace", minScore: true, maxRows: 1000 },
  },
};

import { PgVector } from "@mastra/pg";
import { fromMastraVector } from "@portproof/bridges";
import { scratchPool } from "../database.js";
import { ALL, type Subject, TYPES } from "../subject.js";

export const subject: Subject = {
  name: "Mastra PgVector",
  from: "@mastra/pg",
  contract: "vector-store",
  fixture: {
    async create({ dims, namespace, defer }) {
      await scratchPool(namespace, defer);
      const store = new PgVector({
        id: namespace,
        connectionString: process.env.DATABASE_URL as string,
        schemaName: namespace,
      });
      defer(() => store.disconnect());
      await store.createIndex({ indexName: "items", dimension: dims, buildIndex: false });
      return fromMastraVector(store, { indexName: "items" });
    },
    capabilities: {
      filters: ALL,
      valueTypes: TYPES,
      metadata: true,
      delete: true,
      deleteWhere: true,
    },
  },
};

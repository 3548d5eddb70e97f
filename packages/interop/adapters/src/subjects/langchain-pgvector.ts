import { PGVectorStore } from "@langchain/community/vectorstores/pgvector";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { fromLangChainVectorStore, pgVectorFilter } from "@portproof/bridges";
import { scratchPool } from "../database.js";
import { FLAT, type Subject, TYPES } from "../subject.js";

export const subject: Subject = {
  name: "LangChain PGVectorStore",
  from: "@langchain/community",
  contract: "vector-store",
  fixture: {
    async create({ dims, namespace, defer }) {
      const store = new PGVectorStore(new FakeEmbeddings(), {
        pool: await scratchPool(namespace, defer),
        tableName: "rows",
      });
      await store.ensureTableInDatabase(dims);
      return fromLangChainVectorStore(store, { filter: pgVectorFilter });
    },
    capabilities: {
      score: "distance",
      ids: "uuid",
      repeatedId: "refuse",
      filters: FLAT,
      valueTypes: TYPES,
      metadata: true,
      delete: true,
      deleteWhere: true,
    },
  },
};

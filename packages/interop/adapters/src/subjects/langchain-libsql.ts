import { LibSQLVectorStore } from "@langchain/community/vectorstores/libsql";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { createClient } from "@libsql/client";
import { fromLangChainVectorStore, libSqlFilter } from "@portproof/bridges";
import { FLAT, type Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain LibSQLVectorStore",
  from: "@langchain/community",
  contract: "vector-store",
  fixture: {
    async create({ dims, defer }) {
      const db = createClient({ url: ":memory:" });
      defer(() => db.close());
      await db.execute(
        `CREATE TABLE vectors (id INTEGER PRIMARY KEY AUTOINCREMENT, content TEXT, metadata TEXT, embedding F32_BLOB(${dims}))`,
      );
      await db.execute(
        "CREATE INDEX idx_vectors_embedding ON vectors (libsql_vector_idx(embedding))",
      );
      return fromLangChainVectorStore(new LibSQLVectorStore(new FakeEmbeddings(), { db }), {
        filter: libSqlFilter,
      });
    },
    capabilities: {
      score: "distance",
      ids: "assigned",
      recall: "approximate",
      filters: FLAT.filter((op) => op !== "nin"),
      valueTypes: ["string", "number"],
      maxRows: 1000,
    },
    skip: { "VEC-12/k-zero": "A k of 0 can abort the process inside the driver." },
  },
};

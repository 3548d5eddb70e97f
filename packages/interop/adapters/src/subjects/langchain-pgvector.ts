import { PGVectorStore } from "@langchain/community/vectorstores/pgvector";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { fromLangChainVectorStore, pgVectorFilter } from "@portproof/bridges";
import type { BaseContext } from "@portproof/kit";
import pg from "pg";
import { dropLater } from "../database.js";
import { FLAT, type Subject, TYPES } from "../subject.js";

function connect({ backend, namespace, defer }: BaseContext): PGVectorStore {
  // The pool is the caller's, and so is the duty to hear of its lost connections.
  const pool = new pg.Pool({ connectionString: backend }).on("error", () => {});
  defer(() => pool.end());
  return new PGVectorStore(new FakeEmbeddings(), {
    pool,
    schemaName: "public",
    tableName: namespace,
  });
}

const open = (context: BaseContext) =>
  fromLangChainVectorStore(connect(context), { filter: pgVectorFilter });

export const subject: Subject = {
  name: "LangChain PGVectorStore",
  from: "@langchain/community",
  contract: "vector-store",
  fixture: {
    backend: process.env.DATABASE_URL,
    namespaces: { maxLength: 63 },
    async setUp(context) {
      dropLater(context, "TABLE");
      await connect(context).ensureTableInDatabase(context.dims);
    },
    create: open,
    reopen: open,
    capabilities: {
      score: "distance",
      ids: "uuid",
      repeatedId: "refuse",
      filters: [...FLAT, "hasAny"],
      valueTypes: [...TYPES, "array"],
      deleteWhere: true,
    },
  },
};

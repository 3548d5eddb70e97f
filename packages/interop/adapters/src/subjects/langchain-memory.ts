import { MemoryVectorStore } from "@langchain/classic/vectorstores/memory";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { fromLangChainVectorStore, predicateFilter } from "@portproof/bridges";
import { ALL, type Subject, TYPES } from "../subject.js";

export const subject: Subject = {
  name: "LangChain MemoryVectorStore",
  from: "@langchain/classic",
  contract: "vector-store",
  fixture: {
    create: () =>
      fromLangChainVectorStore(new MemoryVectorStore(new FakeEmbeddings()), {
        filter: predicateFilter,
      }),
    capabilities: { repeatedId: "append", filters: ALL, valueTypes: TYPES },
  },
};

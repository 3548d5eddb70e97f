import { MemoryVectorStore } from "@langchain/classic/vectorstores/memory";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { describeVectorStoreContract } from "portproof";
import { fromLangChainVectorStore, predicateFilter } from "portproof/bridges";

describeVectorStoreContract("MemoryVectorStore", {
  create: () =>
    fromLangChainVectorStore(new MemoryVectorStore(new FakeEmbeddings()), {
      filter: predicateFilter,
    }),
  capabilities: { repeatedId: "append" },
  knownFailures: { "VEC-12": "One zero vector puts the best match last." },
});

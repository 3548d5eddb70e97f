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
  knownFailures: {
    "VEC-12/zero-vector": "One zero vector puts the best match last.",
    "VEC-12/not-finite": "A vector with NaN is taken.",
    "VEC-12/wrong-width": "A vector of another width is taken.",
    "VEC-12/wrong-width-query": "A query of another width is answered.",
  },
});

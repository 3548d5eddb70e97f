import { HNSWLib } from "@langchain/community/vectorstores/hnswlib";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { fromLangChainVectorStore, predicateFilter } from "@portproof/bridges";
import { ALL, type Subject, TYPES } from "../subject.js";

export const subject: Subject = {
  name: "LangChain HNSWLib",
  from: "@langchain/community",
  contract: "vector-store",
  fixture: {
    create: ({ dims }) =>
      fromLangChainVectorStore(
        new HNSWLib(new FakeEmbeddings(), { space: "cosine", numDimensions: dims }),
        { filter: predicateFilter },
      ),
    capabilities: {
      score: "distance",
      repeatedId: "append",
      recall: "approximate",
      filters: ALL,
      valueTypes: TYPES,
      // Its `delete` removes a saved index, and no row.
      delete: false,
    },
  },
};

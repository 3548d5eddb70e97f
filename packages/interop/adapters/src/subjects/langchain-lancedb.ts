import { LanceDB } from "@langchain/community/vectorstores/lancedb";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { fromLangChainVectorStore } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain LanceDB",
  from: "@langchain/community",
  contract: "vector-store",
  fixture: {
    create: ({ tmpDir }) =>
      fromLangChainVectorStore(new LanceDB(new FakeEmbeddings(), { uri: tmpDir }), {
        idFrom: "pageContent",
      }),
    capabilities: {
      metric: "l2",
      score: "none",
      repeatedId: "append",
      filters: [],
    },
  },
};

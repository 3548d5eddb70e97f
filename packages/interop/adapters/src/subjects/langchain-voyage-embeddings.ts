import { VoyageEmbeddings } from "@langchain/community/embeddings/voyage";
import { fromLangChainEmbeddings } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain VoyageEmbeddings",
  from: "@langchain/community",
  contract: "embedding",
  fixture: {
    create: ({ baseURL }) =>
      fromLangChainEmbeddings(
        new VoyageEmbeddings({ apiKey: "none", basePath: baseURL, maxRetries: 0 }),
        { dims: 256 },
      ),
    capabilities: { serviceDims: 256, serviceBatch: 128 },
  },
};

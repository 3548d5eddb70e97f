import { OllamaEmbeddings } from "@langchain/ollama";
import { fromLangChainEmbeddings } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain OllamaEmbeddings",
  from: "@langchain/ollama",
  contract: "embedding",
  fixture: {
    create: ({ baseURL }) =>
      fromLangChainEmbeddings(new OllamaEmbeddings({ baseUrl: baseURL, maxRetries: 0 }), {
        dims: 256,
      }),
    capabilities: { serviceDims: 256 },
  },
};

import { OpenAIEmbeddings } from "@langchain/openai";
import { fromLangChainEmbeddings } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain OpenAIEmbeddings",
  from: "@langchain/openai",
  contract: "embedding",
  fixture: {
    create: ({ baseURL }) =>
      fromLangChainEmbeddings(
        new OpenAIEmbeddings({
          dimensions: 256,
          maxRetries: 0,
          apiKey: "none",
          configuration: { baseURL },
        }),
        { dims: 256 },
      ),
    capabilities: { serviceDims: 1536, serviceBatch: 2048 },
  },
};

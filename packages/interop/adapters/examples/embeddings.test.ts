import { OpenAIEmbeddings } from "@langchain/openai";
import { describeEmbeddingContract } from "portproof";
import { fromLangChainEmbeddings } from "portproof/bridges";

describeEmbeddingContract("OpenAIEmbeddings", {
  create({ baseURL }) {
    const settings = { model: "text-embedding-3-small", dimensions: 256, maxRetries: 0 };
    const client = new OpenAIEmbeddings({
      ...settings,
      apiKey: "none",
      configuration: { baseURL },
    });
    return fromLangChainEmbeddings(client, { dims: 256 });
  },
  capabilities: { serviceDims: 1536, serviceBatch: 2048 },
  knownFailures: {
    "EMB-13/answer-out-of-order": "It ignores the index of each vector.",
  },
});

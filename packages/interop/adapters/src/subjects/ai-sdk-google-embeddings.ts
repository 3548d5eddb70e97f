import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { fromAiSdkEmbeddingModel } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "AI SDK Google embeddings",
  from: "@ai-sdk/google",
  contract: "embedding",
  fixture: {
    create({ baseURL }) {
      const google = createGoogleGenerativeAI({ baseURL, apiKey: "none" });
      return fromAiSdkEmbeddingModel(google.embedding("gemini-embedding-001"), {
        dims: 256,
        providerOptions: { google: { outputDimensionality: 256, taskType: "RETRIEVAL_DOCUMENT" } },
        queryProviderOptions: {
          google: { outputDimensionality: 256, taskType: "RETRIEVAL_QUERY" },
        },
      });
    },
    capabilities: { serviceDims: 3072 },
  },
};

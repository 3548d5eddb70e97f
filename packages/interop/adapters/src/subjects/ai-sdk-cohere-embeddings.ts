import { createCohere } from "@ai-sdk/cohere";
import { fromAiSdkEmbeddingModel } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "AI SDK Cohere embeddings",
  from: "@ai-sdk/cohere",
  contract: "embedding",
  fixture: {
    create: ({ baseURL }) =>
      fromAiSdkEmbeddingModel(createCohere({ baseURL, apiKey: "none" }).embedding("embed-v4.0"), {
        dims: 256,
        providerOptions: { cohere: { inputType: "search_document" } },
        queryProviderOptions: { cohere: { inputType: "search_query" } },
      }),
    capabilities: { serviceDims: 256, serviceBatch: 96 },
  },
};

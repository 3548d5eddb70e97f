import { createOpenAI } from "@ai-sdk/openai";
import { fromAiSdkEmbeddingModel } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "AI SDK OpenAI embeddings",
  from: "@ai-sdk/openai",
  contract: "embedding",
  fixture: {
    create({ baseURL }) {
      const model = createOpenAI({ baseURL, apiKey: "none" }).embedding("text-embedding-3-small");
      const providerOptions = { openai: { dimensions: 256 } };
      return fromAiSdkEmbeddingModel(model, { dims: 256, providerOptions });
    },
    capabilities: { serviceDims: 1536, serviceBatch: 2048 },
  },
};

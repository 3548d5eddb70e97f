import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  portFrom: "portproof",
  context: "{ baseURL: string; apiKey: string; fetch: typeof fetch }",
  fields: [
    "// Replace this object with your provider's model, and give that the context.",
    'specificationVersion: "v4",',
    'provider: "my-provider",',
    'modelId: "my-model",',
    "supportedUrls: {},",
  ],
};

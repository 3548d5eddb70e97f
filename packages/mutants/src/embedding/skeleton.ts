import { embeddingMethods } from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "EmbeddingPort",
  schemas: embeddingMethods,
  fields: ['modelId: "my-model",', "dims: 384,"],
};

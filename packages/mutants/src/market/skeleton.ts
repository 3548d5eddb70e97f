import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "MarketPipeline",
  portFrom: "portproof",
  adapter: [
    "// Keep only the steps that are yours, of readers, writers, scan, composePrompt,",
    "// writeBundle and source. The others are portproof's own.",
    { methods: ["composePrompt"], prefix: "" },
  ],
};

import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  adapter: [
    "// Replace this object with your BaseCheckpointSaver, as it is.",
    { methods: ["put", "putWrites", "getTuple", "deleteThread"] },
    { methods: ["list"], prefix: "async *" },
    { methods: ["getNextVersion"], prefix: "" },
  ],
};

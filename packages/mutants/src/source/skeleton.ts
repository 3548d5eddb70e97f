import { sourceMethods } from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  fields: [
    "capabilities: { write: true },",
    { schemas: sourceMethods, methods: ["save", "delete"] },
  ],
};

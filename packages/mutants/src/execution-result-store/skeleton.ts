import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  fields: ['name: "my-results",'],
  members: [
    "// Another handle on the data of `context.namespace`, under `context.policy`.",
    "reopen: () => createExecutionResultStore(),",
  ],
};

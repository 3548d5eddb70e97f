import { scribeMethods } from "@portproof/core";
import { examples, memoryGroup, type Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  adapter: scribeMethods.contradiction,
  members: examples(
    ...memoryGroup("Acme pays by card", "Acme never pays by card", "contradicts: true"),
    ...memoryGroup("Acme pays by card", "Acme is based in Oslo", "contradicts: false"),
  ),
};

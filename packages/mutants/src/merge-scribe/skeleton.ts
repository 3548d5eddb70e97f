import { scribeMethods } from "@portproof/core";
import { examples, memoryGroup, type Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  adapter: scribeMethods.merge,
  members: examples(
    ...memoryGroup("Acme pays by card", "Acme pays monthly", 'mustKeep: ["card", "monthly"]'),
  ),
};

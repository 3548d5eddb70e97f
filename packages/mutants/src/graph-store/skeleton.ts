import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  fields: ["// Replace this object with your BaseStore, as it is."],
};

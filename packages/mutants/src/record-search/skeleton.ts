import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = { port: "RecordSearchProvider" };

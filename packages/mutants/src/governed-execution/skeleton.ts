import { executionStoreMethods } from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "ExecutionStore",
  fixtureType: "ExecutionStoreFixture",
  schemas: executionStoreMethods,
};

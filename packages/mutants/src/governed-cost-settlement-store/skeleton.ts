import { costSettlementStoreMethods } from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "CostSettlementStore",
  fixtureType: "CostSettlementStoreFixture",
  schemas: costSettlementStoreMethods,
};

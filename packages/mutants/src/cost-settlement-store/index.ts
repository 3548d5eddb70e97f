import type { costSettlementStoreContract } from "@portproof/contracts";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { modelMutants } from "../stores/model-mutants.js";
import { lagging, mutants } from "./mutants.js";
import { reference, shop, variants } from "./shop.js";

export const specimens: Specimens<ShapeOf<typeof costSettlementStoreContract>> = {
  reference,
  mutants: [
    ...mutants,
    lagging,
    ...modelMutants(shop, { cached: "pending", shared: "get", caughtBy: { shared: "PRB-07" } }),
    ...(await probeMutants("cost-settlement-store", reference)),
  ],
  variants,
};

import type { costSettlementStoreContract } from "@portproof/contracts";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { modelMutants } from "../stores/model-mutants.js";
import { mutants } from "./mutants.js";
import { reference, shop, variants } from "./shop.js";

export const specimens: Specimens<ShapeOf<typeof costSettlementStoreContract>> = {
  reference,
  mutants: [...mutants, ...modelMutants(shop, { cached: "pending", shared: "totals" })],
  variants,
};

import type { governedCostSettlementStoreContract } from "@portproof/contracts";
import { reference, variants } from "../cost-settlement-store/shop.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { mutants } from "./mutants.js";

export const specimens: Specimens<ShapeOf<typeof governedCostSettlementStoreContract>> = {
  reference,
  mutants: [...mutants, ...(await probeMutants("governed-cost-settlement-store", reference))],
  variants,
};

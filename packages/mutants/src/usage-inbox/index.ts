import type { usageInboxContract } from "@portproof/contracts";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { modelMutants } from "../stores/model-mutants.js";
import { mutants } from "./mutants.js";
import { reference, shop, variants } from "./shop.js";

export const specimens: Specimens<ShapeOf<typeof usageInboxContract>> = {
  reference,
  mutants: [
    ...mutants,
    ...modelMutants(shop, { cached: "pending", shared: "pending", caughtBy: {} }),
    ...(await probeMutants("usage-inbox", reference)),
  ],
  variants,
};

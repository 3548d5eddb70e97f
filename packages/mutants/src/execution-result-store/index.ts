import type { executionResultStoreContract } from "@portproof/contracts";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { mutants } from "./mutants.js";
import { reference, variants } from "./shop.js";

export const specimens: Specimens<ShapeOf<typeof executionResultStoreContract>> = {
  reference,
  mutants,
  variants,
};

import type { governedExecutionContract } from "@portproof/contracts";
import { reference, variants } from "../execution-store/shop.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { mutants } from "./mutants.js";

export const specimens: Specimens<ShapeOf<typeof governedExecutionContract>> = {
  reference,
  mutants: [...mutants, ...(await probeMutants("governed-execution", reference))],
  variants,
};

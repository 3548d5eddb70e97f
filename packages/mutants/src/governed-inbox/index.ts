import type { governedInboxContract } from "@portproof/contracts";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { reference, variants } from "../usage-inbox/shop.js";
import { mutants } from "./mutants.js";

export const specimens: Specimens<ShapeOf<typeof governedInboxContract>> = {
  reference,
  mutants: [...mutants, ...(await probeMutants("governed-inbox", reference))],
  variants,
};

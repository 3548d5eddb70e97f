import type { embeddingContract } from "@portproof/contracts";
import { HashEmbedder } from "@portproof/core";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { mutants } from "./mutants.js";
import { serviceMutants } from "./service-clients.js";
import { variants } from "./variants.js";

export const specimens: Specimens<ShapeOf<typeof embeddingContract>> = {
  reference: {
    name: "HashEmbedder",
    create: () => new HashEmbedder(),
    capabilities: { unitLength: true, multilingual: true },
  },
  mutants: [...mutants, ...serviceMutants],
  variants,
};

import type { vectorStoreContract } from "@portproof/contracts";
import { InMemoryVectorStore } from "@portproof/in-memory";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { modelMutants } from "./model-mutants.js";
import { mutants } from "./mutants.js";
import { EVERYTHING } from "./store.js";
import { variants } from "./variants.js";

export const specimens: Specimens<ShapeOf<typeof vectorStoreContract>> = {
  reference: {
    name: "InMemoryVectorStore",
    create: ({ dims }) => new InMemoryVectorStore({ dims }),
    capabilities: EVERYTHING,
  },
  mutants: [...mutants, ...modelMutants],
  variants,
};

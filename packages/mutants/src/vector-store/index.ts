import type { VectorStoreFixture, vectorStoreContract } from "@portproof/contracts";
import { InMemoryVectorStore } from "@portproof/in-memory";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { modelMutants } from "./model-mutants.js";
import { mutants } from "./mutants.js";
import { neighbourMutants } from "./neighbour-mutants.js";
import { variants } from "./variants.js";
import { wideMutants } from "./wide-mutants.js";
import { WIDE, wideFixture } from "./wide-store.js";

/** Unlike the reference, it can be opened again. */
export const sound: VectorStoreFixture = wideFixture(() => ({}));

// The one for PRB-09 would leave out of a cache's key what a vector store is never told.
const generated = (await probeMutants("vector-store", sound)).filter(
  ({ breaks }) => breaks !== "PRB-09",
);

export const specimens: Specimens<ShapeOf<typeof vectorStoreContract>> = {
  reference: {
    name: "InMemoryVectorStore",
    create: ({ dims, embedder }) => new InMemoryVectorStore({ dims, embedder }),
    capabilities: WIDE,
  },
  mutants: [...mutants, ...wideMutants, ...neighbourMutants, ...modelMutants, ...generated],
  variants,
};

import { InMemorySearchProvider } from "@portproof/in-memory";
import { searchedDeeply } from "../shared/deep.js";
import type { Specimens } from "../shared/specimens.js";
import { deleteMutants } from "./delete-mutants.js";
import { failureMutants } from "./failure-mutants.js";
import { HYBRID, type SearchShape } from "./fixture.js";
import { modelMutants } from "./model-mutants.js";
import { rankingMutants } from "./ranking-mutants.js";
import { variants } from "./variants.js";
import { visibilityMutants } from "./visibility-mutants.js";
import { writeMutants } from "./write-mutants.js";

export const specimens: Specimens<SearchShape> = {
  reference: {
    name: "InMemorySearchProvider",
    create: ({ embedder }) => new InMemorySearchProvider({ embedder }),
    capabilities: { ...HYBRID, bm25: true, reusesVectors: true },
  },
  mutants: [
    ...rankingMutants,
    ...visibilityMutants,
    ...writeMutants,
    ...deleteMutants,
    ...failureMutants,
    ...searchedDeeply(modelMutants),
  ].sort((a, b) => a.breaks.localeCompare(b.breaks)),
  variants,
};

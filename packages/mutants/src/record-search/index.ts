import { InMemorySearchProvider } from "@portproof/in-memory";
import { probeMutants } from "../shared/probe-mutants.js";
import type { Specimens } from "../shared/specimens.js";
import { deleteMutants } from "./delete-mutants.js";
import { failureMutants } from "./failure-mutants.js";
import { fixtureWith, HYBRID, type SearchShape } from "./fixture.js";
import { modelMutants } from "./model-mutants.js";
import { rankingMutants } from "./ranking-mutants.js";
import { stateMutants } from "./state-mutants.js";
import { tokenMutants } from "./token-mutants.js";
import { variants } from "./variants.js";
import { visibilityMutants } from "./visibility-mutants.js";
import { writeMutants } from "./write-mutants.js";

export const specimens: Specimens<SearchShape> = {
  reference: {
    name: "InMemorySearchProvider",
    create: ({ embedder }) => new InMemorySearchProvider({ embedder }),
    capabilities: {
      ...HYBRID,
      bm25: true,
      reusesVectors: true,
      sharedHandles: false,
      clock: "injected",
    },
  },
  mutants: [
    ...rankingMutants,
    ...visibilityMutants,
    ...writeMutants,
    ...deleteMutants,
    ...failureMutants,
    ...tokenMutants,
    ...stateMutants,
    ...modelMutants,
    ...(await probeMutants(
      "record-search",
      fixtureWith(() => ({})),
    )),
  ].sort((a, b) => a.breaks.localeCompare(b.breaks)),
  variants,
};

import { probeMutants } from "../shared/probe-mutants.js";
import type { Specimens } from "../shared/specimens.js";
import { checkpointMutants } from "./checkpoint-mutants.js";
import { fixtureOf, listingAtOnce, type SaverShape } from "./savers.js";
import { variants } from "./variants.js";
import { writeMutants } from "./write-mutants.js";

export const specimens: Specimens<SaverShape> = {
  reference: { ...fixtureOf(), name: "InMemoryCheckpointSaver" },
  mutants: [
    ...checkpointMutants,
    ...writeMutants,
    ...(await probeMutants("checkpoint-saver", listingAtOnce)),
  ],
  variants,
};

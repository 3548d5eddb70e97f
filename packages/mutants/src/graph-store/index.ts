import { probeMutants } from "../shared/probe-mutants.js";
import type { Specimens } from "../shared/specimens.js";
import { itemMutants } from "./item-mutants.js";
import { searchMutants } from "./search-mutants.js";
import { type GraphShape, stores } from "./stores.js";
import { variants } from "./variants.js";

export const specimens: Specimens<GraphShape> = {
  reference: { ...stores.fixture(), name: "InMemoryGraphStore" },
  mutants: [
    ...itemMutants,
    ...searchMutants,
    ...(await probeMutants("graph-store", stores.fixture())),
  ],
  variants,
};

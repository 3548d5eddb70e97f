import { searchedDeeply } from "../shared/deep.js";
import type { Specimens } from "../shared/specimens.js";
import { modelMutants } from "./model-mutants.js";
import { type LogShape, logs, mutants } from "./mutants.js";
import { variants } from "./variants.js";

export const specimens: Specimens<LogShape> = {
  reference: { ...logs.fixture(), name: "InMemoryMessageLog" },
  mutants: [...mutants, ...searchedDeeply(modelMutants)],
  variants,
};

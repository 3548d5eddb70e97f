import type { Specimens } from "../shared/specimens.js";
import { type LogShape, logs, mutants } from "./mutants.js";
import { variants } from "./variants.js";

export const specimens: Specimens<LogShape> = {
  reference: { ...logs.fixture(), name: "InMemoryMessageLog" },
  mutants,
  variants,
};

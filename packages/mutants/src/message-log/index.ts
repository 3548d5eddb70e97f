import { probeMutants } from "../shared/probe-mutants.js";
import type { Specimens } from "../shared/specimens.js";
import { frameworkMutants } from "./framework-mutants.js";
import { modelMutants } from "./model-mutants.js";
import { type LogShape, logs, mutants } from "./mutants.js";
import { variants } from "./variants.js";

export const specimens: Specimens<LogShape> = {
  reference: { ...logs.fixture(), name: "InMemoryMessageLog" },
  mutants: [
    ...mutants,
    ...frameworkMutants,
    ...modelMutants,
    ...(await probeMutants("message-log", logs.fixture())),
  ],
  variants,
};

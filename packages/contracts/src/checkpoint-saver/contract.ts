import { type Contract, defineContract } from "@portproof/kit";
import { capabilities } from "./capabilities.js";
import { carried, forks, rich, versions, whole } from "./checkpoint-rules.js";
import { latest, options } from "./list-rules.js";
import { sequences } from "./model.js";
import { deleting, reopened, separate } from "./separation-rules.js";
import type { SaverShape } from "./shape.js";
import { edges, ownership, putAgain } from "./strict-rules.js";
import { probes } from "./tables.js";
import { early, order, pending, special } from "./write-rules.js";

export const checkpointSaverContract: Contract<SaverShape> = defineContract<SaverShape>({
  id: "checkpoint-saver",
  title: "LangGraph's checkpoint savers, as its runtime calls them",
  methods: ["put", "putWrites", "getTuple", "list", "getNextVersion"],
  capabilities,
  optionalMethods: { deleteThread: ["deleteThread"] },
  rules: [
    ...[whole, latest, options, separate, pending, deleting, ownership, reopened, early],
    ...[carried, forks, versions, special, order, rich, putAgain, edges, ...probes, sequences],
  ],
});

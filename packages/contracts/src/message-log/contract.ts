import { type Contract, defineContract } from "@portproof/kit";
import { capabilities } from "./capabilities.js";
import { fields, listing, popping, routes } from "./framework-rules.js";
import { histories, sequences } from "./model.js";
import { concurrent, order, whole } from "./order-rules.js";
import { clearing, handlesAndOwnership, separate } from "./separation-rules.js";
import type { LogShape } from "./shape.js";
import { probes } from "./tables.js";

export const messageLogContract: Contract<LogShape> = defineContract<LogShape>({
  id: "message-log",
  title: "Chat histories, as agent frameworks keep them",
  methods: ["append", "read", "clear"],
  capabilities,
  optionalMethods: {
    pop: ["pop"],
    single: ["appendOne"],
    shorthand: ["appendText"],
    list: ["conversations"],
    branchList: ["listBranches"],
  },
  rules: [
    ...[order, whole, concurrent, separate, clearing, handlesAndOwnership],
    ...[fields, routes, popping, listing, ...probes, sequences, histories],
  ],
});

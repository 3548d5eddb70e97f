import { type Contract, defineContract } from "@portproof/kit";
import { storeCapabilities } from "../stores/shape.js";
import { inFlight, trail } from "./guard-rules.js";
import { probes } from "./probes.js";
import { atRest, bystanders, derivedFacts, gone, surfaces } from "./removal-rules.js";
import type { ErasureShape } from "./shape.js";

export const memoryErasureContract: Contract<ErasureShape> = defineContract<ErasureShape>({
  id: "memory-erasure",
  title: "The right to erasure, over an agent's memory and every copy of it",
  capabilities: storeCapabilities.pick({ clock: true }),
  members: {
    dump: {
      about: "`dump(subject)` gives every table as text, or the bytes of every file.",
    },
  },
  rules: [gone, derivedFacts, surfaces, inFlight, trail, bystanders, atRest, ...probes],
});

import { routineRunStoreContract } from "@portproof/contracts";
import { routineRunStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/routine-run-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(routineRunStoreContract, specimens);
describeProbes(routineRunStoreContract, specimens.reference, {
  methods: routineRunStoreMethods,
  reasons: { "list.2.limit": "STO-06 tries it" },
});

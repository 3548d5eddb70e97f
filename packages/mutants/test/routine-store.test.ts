import { routineStoreContract } from "@portproof/contracts";
import { routineStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/routine-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(routineStoreContract, specimens);
describeProbes(routineStoreContract, specimens.reference, {
  methods: routineStoreMethods,
  reasons: { "list.0.limit": "STO-06 tries it" },
});

import { executionResultStoreContract } from "@portproof/contracts";
import { executionResultStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/execution-result-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(executionResultStoreContract, specimens);
describeProbes(executionResultStoreContract, specimens.reference, {
  methods: executionResultStoreMethods,
  reasons: { "erase.2": "a result belongs to no episode", "sweep.0": "RES-07 is about it" },
});

import { executionStoreContract } from "@portproof/contracts";
import { executionStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/execution-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(executionStoreContract, specimens);
describeProbes(executionStoreContract, specimens.reference, {
  methods: executionStoreMethods,
  reasons: {
    "claim.1.policy": "the governed suite's table tries it",
    "transition.2.proof": "it must equal the record, which GEX-02 tries field by field",
    "claim.1.leaseMs": "EXE-05 tries it",
    "renew.2": "EXE-05 tries it",
    "transition.1.token": "the store makes it",
    "renew.1.token": "the store makes it",
    recover: "it needs a lease that is over, which EXE-06 and STO-01 bring about",
    "list.1.limit": "STO-06 tries it",
    reconcile: "EXE-05 tries it",
  },
});

import { costSettlementStoreContract } from "@portproof/contracts";
import { costSettlementStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/cost-settlement-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(costSettlementStoreContract, specimens);
describeProbes(costSettlementStoreContract, specimens.reference, {
  methods: costSettlementStoreMethods,
  reasons: {
    "settle.1.policy": "the governed suite's table tries it",
    "list.1.limit": "STO-06 tries it",
    "pending.2.limit": "STO-06 tries it",
  },
});

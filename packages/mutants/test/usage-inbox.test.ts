import { usageInboxContract } from "@portproof/contracts";
import { usageInboxMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/usage-inbox/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(usageInboxContract, specimens);
describeProbes(usageInboxContract, specimens.reference, {
  methods: usageInboxMethods,
  reasons: {
    "deliver.1.governed": "the governed suite's table tries it",
    "history.1.limit": "STO-06 tries it",
    "pending.1.limit": "STO-06 tries it",
  },
});

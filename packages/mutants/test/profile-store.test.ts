import { profileStoreContract } from "@portproof/contracts";
import { profileStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/profile-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(profileStoreContract, specimens);
describeProbes(profileStoreContract, specimens.reference, {
  methods: profileStoreMethods,
  reasons: {
    "observe.2.derivedAt": "PRO-06/erased-source is about it",
    "get.1.budget": "PRO-07 is about it",
    "history.2.limit": "STO-06 tries it",
  },
});

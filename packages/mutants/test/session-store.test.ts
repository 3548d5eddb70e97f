import { sessionStoreContract } from "@portproof/contracts";
import { sessionStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/session-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(sessionStoreContract, specimens);
describeProbes(sessionStoreContract, specimens.reference, {
  methods: sessionStoreMethods,
  reasons: {
    "append.3.expectedLength": "SES-05 is about it",
    "load.2.last": "SES-02 is about it",
    "load.2.limit": "SES-02 is about it",
    "list.1.limit": "STO-06 tries it",
  },
});

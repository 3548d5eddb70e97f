import { spendStoreContract } from "@portproof/contracts";
import { spendStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/spend-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(spendStoreContract, specimens);
describeProbes(spendStoreContract, specimens.reference, {
  methods: spendStoreMethods,
});

import { episodeStoreContract } from "@portproof/contracts";
import { episodeStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/episode-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(episodeStoreContract, specimens);
describeProbes(episodeStoreContract, specimens.reference, {
  methods: episodeStoreMethods,
  reasons: {
    "append.2.derivedAt": "the memory-erasure contract is about it",
    "query.1.text": "EPI-05 tries what a tokeniser might lose",
    "query.1.budget": "EPI-04 is about it",
  },
});

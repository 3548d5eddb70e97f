import { recordSearchContract } from "@portproof/contracts";
import { recordSearchMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { fixtureWith } from "../src/record-search/fixture.js";
import { specimens } from "../src/record-search/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(recordSearchContract, specimens);
describeProbes(
  recordSearchContract,
  fixtureWith(() => ({})),
  {
    methods: recordSearchMethods,
    reasons: {
      "index.0.*.text":
        "no hit holds it, so SRCH-15, SRCH-21, SRCH-27 and SRCH-36 find it by its words",
      "search.0.query": "SRCH-06 and SRCH-36 try it",
      "search.0.k": "SRCH-03, SRCH-04 and SRCH-38 try it",
    },
  },
);

import { messageLogContract } from "@portproof/contracts";
import { messageLogMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { fullLogs } from "../src/message-log/framework-mutants.js";
import { specimens } from "../src/message-log/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(messageLogContract, specimens);
describeProbes(messageLogContract, fullLogs.fixture(), {
  methods: messageLogMethods,
  reasons: { "read.1.last": "LOG-01 tries it", pop: "LOG-09 tries it" },
});

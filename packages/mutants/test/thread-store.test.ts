import { threadStoreContract } from "@portproof/contracts";
import { threadStoreMethods } from "@portproof/core";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/thread-store/index.js";
import { describeProbes } from "./support/probes.js";

const DATE =
  "It is a slot, but goes as a Date, which the sweep cannot follow. PRB-03 has two mutants";

describeProof(threadStoreContract, specimens);
describeProbes(threadStoreContract, specimens.reference, {
  methods: threadStoreMethods,
  reasons: {
    "saveThread.0.thread.createdAt": DATE,
    "saveThread.0.thread.updatedAt": "THR-01 and THR-04 try it",
    "getThreadById.0.resourceId": "THR-01 tries it",
    updateThread: "THR-02 and THR-03 try it",
    listThreads: "THR-04 and THR-07 try its pages and its metadata filter",
    "saveMessages.0.messages.*.resourceId": "THR-05 and THR-08 try it",
    "saveMessages.0.messages.*.role": "An agent saves two roles, and THR-05 tries both",
    "saveMessages.0.messages.*.createdAt": DATE,
    listMessages: "THR-06 to THR-09 try its pages, filters and includes",
    updateMessages: "THR-11 tries it",
    "updateResource.0.metadata": "THR-14 tries it",
  },
  equivalent: Object.fromEntries(
    ["created-at", "message-created-at"].flatMap((slot) =>
      ["ends-in-2038", "offset-dropped", "whole-seconds"].map((fault) => [
        `${slot}-${fault}`,
        DATE,
      ]),
    ),
  ),
});

import { mergeScribeContract } from "@portproof/contracts";
import { describeMergeScribeContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/merge-scribe/index.js";

describeMergeScribeContract("the reference", { ...specimens.reference, timeoutMs: 60_000 });
describeProof(mergeScribeContract, specimens);

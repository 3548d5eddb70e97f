import { contradictionScribeContract } from "@portproof/contracts";
import { describeContradictionScribeContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/contradiction-scribe/index.js";

describeContradictionScribeContract("the reference", { ...specimens.reference, timeoutMs: 60_000 });
describeProof(contradictionScribeContract, specimens);

import { evalTargetContract } from "@portproof/contracts";
import { describeEvalTargetContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/eval-target/index.js";

describeEvalTargetContract("the reference", { ...specimens.reference, timeoutMs: 60_000 });
describeProof(evalTargetContract, specimens);

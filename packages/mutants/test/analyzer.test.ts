import { analyzerContract } from "@portproof/contracts";
import { describeAnalyzerContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/analyzer/index.js";

describeAnalyzerContract("the reference", { ...specimens.reference, timeoutMs: 60_000 });
describeProof(analyzerContract, specimens);

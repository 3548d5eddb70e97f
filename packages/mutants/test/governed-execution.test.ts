import { governedExecutionContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/governed-execution/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(governedExecutionContract, specimens);
describeProbes(governedExecutionContract, specimens.reference, {});

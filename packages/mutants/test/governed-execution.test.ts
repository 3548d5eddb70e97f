import { governedExecutionContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/governed-execution/index.js";

describeProof(governedExecutionContract, specimens);

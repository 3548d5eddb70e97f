import { sourceContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/source/index.js";

describeProof(sourceContract, specimens);

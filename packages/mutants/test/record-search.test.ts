import { recordSearchContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/record-search/index.js";

describeProof(recordSearchContract, specimens);

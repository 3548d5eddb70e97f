import { memoryErasureContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/memory-erasure/index.js";

describeProof(memoryErasureContract, specimens);

import { memoryContract } from "@portproof/contracts";
import { describeMemoryContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/memory/index.js";

describeMemoryContract("the reference", { ...specimens.reference, timeoutMs: 60_000 });
describeProof(memoryContract, specimens);

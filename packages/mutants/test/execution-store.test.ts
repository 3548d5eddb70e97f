import { executionStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/execution-store/index.js";

describeProof(executionStoreContract, specimens);

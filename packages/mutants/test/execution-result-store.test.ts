import { executionResultStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/execution-result-store/index.js";

describeProof(executionResultStoreContract, specimens);

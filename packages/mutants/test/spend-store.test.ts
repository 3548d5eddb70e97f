import { spendStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/spend-store/index.js";

describeProof(spendStoreContract, specimens);

import { usageInboxContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/usage-inbox/index.js";

describeProof(usageInboxContract, specimens);

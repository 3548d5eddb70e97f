import { governedInboxContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/governed-inbox/index.js";

describeProof(governedInboxContract, specimens);

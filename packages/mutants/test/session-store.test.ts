import { sessionStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/session-store/index.js";

describeProof(sessionStoreContract, specimens);

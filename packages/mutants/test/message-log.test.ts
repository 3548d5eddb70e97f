import { messageLogContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/message-log/index.js";

describeProof(messageLogContract, specimens);

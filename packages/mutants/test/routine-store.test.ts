import { routineStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/routine-store/index.js";

describeProof(routineStoreContract, specimens);

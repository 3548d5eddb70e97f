import { routineRunStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/routine-run-store/index.js";

describeProof(routineRunStoreContract, specimens);

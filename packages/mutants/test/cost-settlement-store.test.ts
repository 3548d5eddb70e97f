import { costSettlementStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/cost-settlement-store/index.js";

describeProof(costSettlementStoreContract, specimens);

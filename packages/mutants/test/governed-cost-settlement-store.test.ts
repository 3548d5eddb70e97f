import { governedCostSettlementStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/governed-cost-settlement-store/index.js";

describeProof(governedCostSettlementStoreContract, specimens);

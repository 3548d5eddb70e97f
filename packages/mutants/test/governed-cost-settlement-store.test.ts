import { governedCostSettlementStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/governed-cost-settlement-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(governedCostSettlementStoreContract, specimens);
describeProbes(governedCostSettlementStoreContract, specimens.reference, {});

import { marketContract } from "@portproof/contracts";
import { describeMarketContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/market/index.js";

describeMarketContract("the market pipeline", specimens.reference);
describeProof(marketContract, specimens);

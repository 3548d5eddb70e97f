import { memoryScoringContract } from "@portproof/contracts";
import { describeMemoryScoringContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/memory-scoring/index.js";

describeMemoryScoringContract("HashEmbedder");
describeProof(memoryScoringContract, specimens);

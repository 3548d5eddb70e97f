import { embeddingContract } from "@portproof/contracts";
import { describeEmbeddingContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/embedding/index.js";

describeEmbeddingContract("HashEmbedder", specimens.reference);
describeProof(embeddingContract, specimens);

import { episodeStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/episode-store/index.js";

describeProof(episodeStoreContract, specimens);

import { checkpointSaverContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/checkpoint-saver/index.js";
import { listingAtOnce } from "../src/checkpoint-saver/savers.js";
import { describeProbes } from "./support/probes.js";

describeProof(checkpointSaverContract, specimens);
describeProbes(checkpointSaverContract, listingAtOnce, {});

import { graphStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/graph-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(graphStoreContract, specimens);
describeProbes(graphStoreContract, specimens.reference, {});

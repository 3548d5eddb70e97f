import { governedInboxContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/governed-inbox/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(governedInboxContract, specimens);
describeProbes(governedInboxContract, specimens.reference, {});

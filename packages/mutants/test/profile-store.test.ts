import { profileStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/profile-store/index.js";

describeProof(profileStoreContract, specimens);

import { graphStoreContract } from "@portproof/contracts";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/graph-store/index.js";
import { describeProbes } from "./support/probes.js";

describeProof(graphStoreContract, specimens);
const sanitised = ["owner", "topic", "named-owner", "named-topic"].map((slot) => [
  `${slot}-sanitised`,
  'The probes show it with a colon, which no label has. GST-04 tries "a/b" beside "a_b".',
]);
describeProbes(graphStoreContract, specimens.reference, {
  equivalent: Object.fromEntries(sanitised),
});

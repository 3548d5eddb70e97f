import {
  describeEmbeddingContract,
  describeMemoryScoringContract,
} from "@portproof/contracts/suites";
import { realModel } from "../src/model.js";

const timeoutMs = 300_000;

describeEmbeddingContract("the real model", { create: () => realModel, timeoutMs });

describeMemoryScoringContract("the real model", {
  create: () => realModel,
  capabilities: { meaning: true },
  timeoutMs,
});

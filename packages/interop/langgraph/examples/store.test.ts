import { InMemoryStore } from "@langchain/langgraph-checkpoint";
import { describeGraphStoreContract } from "portproof";

describeGraphStoreContract("InMemoryStore", {
  create: () => new InMemoryStore(),
  knownFailures: { "GST-04/within-one-batch": "it folds a batch's puts by their joined names" },
});

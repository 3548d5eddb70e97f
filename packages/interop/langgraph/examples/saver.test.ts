import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { describeCheckpointSaverContract } from "portproof";

describeCheckpointSaverContract("MemorySaver", {
  create: () => new MemorySaver(),
  knownFailures: { "SAV-15/bytes-in-writes": "it reads every write as JSON" },
});

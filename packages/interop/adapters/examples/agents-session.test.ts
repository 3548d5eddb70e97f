import { MemorySession } from "@openai/agents-core";
import { describeMessageLogContract } from "portproof";
import { fromAgentsSession } from "portproof/bridges";

describeMessageLogContract("MemorySession", {
  create: () => fromAgentsSession((sessionId) => new MemorySession({ sessionId })),
  capabilities: { strict: true },
});

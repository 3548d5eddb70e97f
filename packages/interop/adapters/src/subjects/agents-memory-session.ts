import { MemorySession } from "@openai/agents-core";
import { fromAgentsSession } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "OpenAI Agents MemorySession",
  from: "@openai/agents-core",
  contract: "message-log",
  fixture: {
    create: () => fromAgentsSession((sessionId) => new MemorySession({ sessionId })),
    capabilities: { strict: true },
  },
};

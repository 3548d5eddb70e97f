import { InMemorySessionStore } from "@anthropic-ai/claude-agent-sdk";
import { fromClaudeSessionStore } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "Claude Agent SDK InMemorySessionStore",
  from: "@anthropic-ai/claude-agent-sdk",
  contract: "message-log",
  fixture: {
    create: () => fromClaudeSessionStore(new InMemorySessionStore()),
  },
};

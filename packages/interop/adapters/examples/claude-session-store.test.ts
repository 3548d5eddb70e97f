import { InMemorySessionStore } from "@anthropic-ai/claude-agent-sdk";
import { describeMessageLogContract } from "portproof";
import { fromClaudeSessionStore } from "portproof/bridges";

describeMessageLogContract("InMemorySessionStore", {
  create: () => fromClaudeSessionStore(new InMemorySessionStore()),
});

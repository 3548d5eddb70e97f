import { createOpenAI } from "@ai-sdk/openai";
import { InMemorySessionStore } from "@anthropic-ai/claude-agent-sdk";
import { InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import * as messages from "@langchain/core/messages";
import { SyntheticEmbeddings } from "@langchain/core/utils/testing";
import { MemorySession } from "@openai/agents-core";
import * as bridges from "portproof/bridges";
import { embeddingContract, messageLogContract } from "portproof/contracts";
import { test, vi } from "vitest";
import { expectNeverCalled } from "./never-called.js";

// A test runs a whole suite.
vi.setConfig({ testTimeout: 180_000 });

const TITLE = "the page lists the methods of %s that are never called";

test.each([
  [
    "InMemoryChatMessageHistory",
    (spy) =>
      bridges.fromLangChainChatHistory(() => spy(new InMemoryChatMessageHistory()), messages),
  ],
  ["MemorySession", (spy) => bridges.fromAgentsSession(() => spy(new MemorySession()))],
  [
    "InMemorySessionStore",
    (spy) => bridges.fromClaudeSessionStore(spy(new InMemorySessionStore())),
  ],
])(TITLE, (name, bridge) => expectNeverCalled("message-logs", name, messageLogContract, bridge));

const space = { dims: 4, modelId: "m" };

test.each([
  [
    "SyntheticEmbeddings",
    (spy) =>
      bridges.fromLangChainEmbeddings(spy(new SyntheticEmbeddings({ vectorSize: 4 })), space),
  ],
  [
    "OpenAIEmbeddingModel",
    (spy, { baseURL }) =>
      bridges.fromAiSdkEmbeddingModel(
        spy(createOpenAI({ baseURL, apiKey: "none" }).embedding("m")),
        space,
      ),
  ],
])(TITLE, (name, bridge) =>
  expectNeverCalled("embedders", name, embeddingContract, bridge, { serviceDims: 4 }),
);

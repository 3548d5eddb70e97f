// The guides say which methods of a framework's class a suite never calls.
import { readFileSync } from "node:fs";
import { createOpenAI } from "@ai-sdk/openai";
import { InMemorySessionStore } from "@anthropic-ai/claude-agent-sdk";
import { InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import { Serializable } from "@langchain/core/load/serializable";
import * as messages from "@langchain/core/messages";
import { SyntheticEmbeddings } from "@langchain/core/utils/testing";
import { MemorySession } from "@openai/agents-core";
import * as bridges from "portproof/bridges";
import { embeddingContract, messageLogContract } from "portproof/contracts";
import { runContract } from "portproof/kit";
import { expect, test } from "vitest";

function methodsOf(object) {
  const prototype = Object.getPrototypeOf(object);
  if ([Object.prototype, Serializable.prototype].includes(prototype)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => typeof value === "function" && name !== "constructor")
    .map(([name]) => name);
  return [...own, ...methodsOf(prototype)];
}

const logs = ["message-logs", messageLogContract, {}];
const embedders = ["embedders", embeddingContract, { serviceDims: 4 }];

test.each([
  [
    ...logs,
    (spy) =>
      bridges.fromLangChainChatHistory(() => spy(new InMemoryChatMessageHistory()), messages),
  ],
  [...logs, (spy) => bridges.fromAgentsSession(() => spy(new MemorySession()))],
  [...logs, (spy) => bridges.fromClaudeSessionStore(spy(new InMemorySessionStore()))],
  [
    ...embedders,
    (spy) =>
      bridges.fromLangChainEmbeddings(spy(new SyntheticEmbeddings({ vectorSize: 4 })), {
        dims: 4,
        modelId: "m",
      }),
  ],
  [
    ...embedders,
    (spy, { baseURL }) =>
      bridges.fromAiSdkEmbeddingModel(
        spy(createOpenAI({ baseURL, apiKey: "none" }).embedding("m")),
        { dims: 4 },
      ),
  ],
])("docs/%s.md lists what is never called (%#)", async (page, contract, capabilities, bridge) => {
  const called = new Set();
  let sample = {};
  // The object's calls to itself pass the spy by.
  const spy = (object) => {
    sample = object;
    const get = (_, name) => {
      if (typeof object[name] !== "function") return object[name];
      return (...args) => called.add(name) && object[name](...args);
    };
    return new Proxy(object, { get });
  };
  const create = (context) => bridge(spy, context);
  await runContract(contract, { create, capabilities, skip: { large: "They add no method." } });
  const never = [...new Set(methodsOf(sample))].filter((name) => !called.has(name)).sort();
  const list = never.map((name) => `\`${name}\``).join(", ") || "none";
  const text = readFileSync(new URL(`../../../../docs/${page}.md`, import.meta.url), "utf8");
  // The Claude Agent SDK's class names are minified.
  const { name } =
    sample instanceof InMemorySessionStore ? { name: "InMemorySessionStore" } : sample.constructor;
  expect(text.split("\n")).toContain(`Methods of \`${name}\` that are never called: ${list}.`);
});

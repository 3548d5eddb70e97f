// Faults planted in subclasses of the frameworks' real classes, graded with the guide's fixtures.
import { InMemorySessionStore } from "@anthropic-ai/claude-agent-sdk";
import { InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import * as messages from "@langchain/core/messages";
import { MemorySession, protocol } from "@openai/agents-core";
import {
  fromAgentsSession,
  fromClaudeSessionStore,
  fromLangChainChatHistory,
} from "portproof/bridges";
import { messageLogContract } from "portproof/contracts";
import { runContract } from "portproof/kit";
import { describe, expect, test, vi } from "vitest";

// A test runs a whole suite.
vi.setConfig({ testTimeout: 180_000 });

/** A subclass whose methods are handed the inherited one, bound, before their arguments. */
function subclass(Base, methods) {
  class Planted extends Base {}
  for (const [name, method] of Object.entries(methods)) {
    Planted.prototype[name] =
      method &&
      async function (...args) {
        return method.call(this, Base.prototype[name].bind(this), ...args);
      };
  }
  return Planted;
}

function grading(fixtureOf) {
  const run = (methods, rules, capabilities) =>
    runContract(messageLogContract, { create: () => fixtureOf(methods), capabilities }, { rules });
  return {
    passes: async (methods, capabilities) =>
      (await run(methods, undefined, capabilities)).throwIfFailed(),
    async fails(rule, call, methods) {
      const failed = (await run(methods, [rule])).results.find(({ status }) => status === "failed");
      expect(failed?.failure.kind).toBe("assertion");
      expect(failed.message).toContain(call);
    },
  };
}

describe("a LangChain chat history", () => {
  const { passes, fails } = grading((methods) => {
    const History = subclass(InMemoryChatMessageHistory, methods);
    return fromLangChainChatHistory(() => new History(), messages);
  });
  const storing = (change) => ({
    addMessage(add, message) {
      const { type, data } = JSON.parse(JSON.stringify(message.toDict()));
      return add(messages.mapStoredMessageToChatMessage({ type, data: change(data) }));
    },
  });
  const dropping = (field) => storing(({ [field]: _, ...rest }) => rest);

  test("passes when it goes through LangChain's serializer", () => passes(storing((data) => data)));

  test("passes with a window that it declares, and fails without", async () => {
    const windowed = { getMessages: async (get) => (await get()).slice(-10) };
    await passes(windowed, { window: 10 });
    await fails("LOG-01", ".getMessages()", windowed);
  });

  test.each([
    ...["name", "id", "additional_kwargs", "response_metadata", "tool_calls"],
    ...["usage_metadata", "artifact", "status"],
  ])("fails when it drops %s", (field) => fails("LOG-07", ".addMessages([", dropping(field)));

  const inBulk = {
    addMessages(_, all) {
      this.messages.push(...all);
    },
  };
  test.each([
    ["addMessage", { ...inBulk, addMessage: () => {} }],
    ["addUserMessage", { addUserMessage: () => {} }],
    ["addAIMessage", { addAIMessage: (add, text) => add(text.trim()) }],
  ])("fails when only %s is wrong", (name, methods) => fails("LOG-08", `.${name}(`, methods));
});

describe("an Agents session", () => {
  const { passes, fails } = grading((methods) => {
    const Session = subclass(MemorySession, methods);
    return fromAgentsSession((sessionId) => new Session({ sessionId }));
  });
  const storing = (change) => ({ addItems: (add, items) => add(items.flatMap(change)) });

  test("passes when it validates each item with the SDK's schema", () =>
    passes(
      storing((item) => protocol.ModelItem.parse(item)),
      { strict: true },
    ));

  test.each([
    ["tool calls", (item) => (item.role ? item : [])],
    ["ids", ({ id: _, ...rest }) => rest],
    ["providerData", ({ providerData: _, ...rest }) => rest],
    ["status", ({ status: _, ...rest }) => rest],
  ])("fails when it drops %s", (_, change) => fails("LOG-07", ".addItems([", storing(change)));

  test("fails when popItem takes the oldest", () =>
    fails("LOG-09", ".popItem()", {
      popItem() {
        return this.items.shift();
      },
    }));

  test("fails when a limit takes the oldest", () =>
    fails("LOG-01", ".getItems(1)", { getItems: async (get, n) => (await get()).slice(0, n) }));
});

describe("a Claude session store", () => {
  const { passes, fails } = grading((methods) =>
    fromClaudeSessionStore(new (subclass(InMemorySessionStore, methods))()),
  );
  const keyedBy = (change) =>
    Object.fromEntries(
      ["append", "load", "delete"].map((name) => [
        name,
        (call, key, all) => call(change(key), all),
      ]),
    );

  test("passes with the two required methods alone", () =>
    passes({ delete: undefined, listSessions: undefined, listSubkeys: undefined }));

  test("passes when it takes only UUIDs as ids, and ignores a repeated one", () => {
    const isUuid = (id) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id);
    return passes({
      append(append, key, all) {
        const ids = [key.sessionId, ...all.flatMap(({ uuid }) => uuid ?? [])];
        if (!ids.every(isUuid)) throw new Error("invalid input syntax for type uuid");
        const seen = new Set(this.getEntries(key).map(({ uuid }) => uuid));
        return append(
          key,
          all.filter(({ uuid }) => !uuid || !seen.has(uuid)),
        );
      },
    });
  });

  test.each([
    ["ignores the subpath", "LOG-10", keyedBy(({ subpath: _, ...key }) => key)],
    ["ignores the project", "PRB-01", keyedBy((key) => ({ ...key, projectKey: "project" }))],
    [
      "takes entries with no uuid for one",
      "LOG-01",
      { load: async (load, key) => (await load(key))?.slice(0, 1) },
    ],
    ["lists no subagent", "LOG-10", { listSubkeys: () => [] }],
    [
      "gives mtime as a Date",
      "LOG-10",
      {
        listSessions: async (list, project) =>
          (await list(project)).map((one) => ({ ...one, mtime: new Date(one.mtime) })),
      },
    ],
    [
      "leaves subagents behind a delete",
      "PRB-09",
      {
        delete(_, key) {
          this.store.delete(this.keyToString(key));
        },
      },
    ],
  ])("fails when it %s", (_, rule, methods) => fails(rule, "store.append({ projectKey:", methods));
});

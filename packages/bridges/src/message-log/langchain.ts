import { isDeepStrictEqual } from "node:util";
import type { FrameworkLog, LogMessage, LogToolCall } from "@portproof/core";
import { traced } from "../traced.js";
import { oncePerId, present } from "./handles.js";

export interface LangChainChatHistoryLike {
  addMessages(messages: unknown[]): Promise<unknown>;
  getMessages(): Promise<{ content: unknown }[]>;
  clear(): Promise<unknown>;
}

interface History extends LangChainChatHistoryLike {
  addMessage(message: unknown): Promise<unknown>;
  addUserMessage(text: string): Promise<unknown>;
  addAIMessage(text: string): Promise<unknown>;
  getAllSessions(): Promise<(string | { id: string })[]>;
}

type MessageClass = new (fields: never) => unknown;
type Classes = Record<"HumanMessage" | "AIMessage" | "SystemMessage", MessageClass> &
  Partial<Record<"ToolMessage" | "ChatMessage", MessageClass>>;

interface Message {
  getType?(): string;
  _getType(): string;
  content: LogMessage["content"];
  role?: string;
  id?: string;
  name?: string;
  tool_calls?: { id: string; name: string; args: LogToolCall["arguments"] }[];
  tool_call_id?: string;
  additional_kwargs?: { extra?: LogMessage["extra"] };
}

const ROLES = new Map([
  ["human", "user"],
  ["ai", "assistant"],
]);

/** `extra` goes into every field that a message of this role has for more, so that none can be lost unseen. */
function furtherFields(role: string, extra: unknown): Record<string, unknown> {
  return {
    additional_kwargs: { extra },
    response_metadata: { extra },
    ...(role === "tool" && { artifact: { extra }, status: "error" }),
    ...(role === "assistant" && {
      usage_metadata: { input_tokens: 2, output_tokens: 1, total_tokens: 3 },
    }),
  };
}

function extraOf(role: string, message: Message): LogMessage["extra"] {
  const extra = message.additional_kwargs?.extra;
  if (extra === undefined) return undefined;
  for (const [name, written] of Object.entries(furtherFields(role, extra))) {
    const held = Reflect.get(message, name);
    // A history may add keys of its own beside ours.
    const expected = typeof written === "object" ? { ...held, ...written } : written;
    if (!isDeepStrictEqual(structuredClone(held), structuredClone(expected))) {
      return { [`${name} was lost or changed`]: held ?? null };
    }
  }
  return extra;
}

function toMessage(classes: Classes, message: LogMessage): unknown {
  const { role, content, messageId, name, toolCalls, toolCallId, extra } = message;
  const own = new Map([
    ["user", classes.HumanMessage],
    ["assistant", classes.AIMessage],
    ["system", classes.SystemMessage],
    ["tool", classes.ToolMessage],
  ]).get(role);
  const fields = present({
    content,
    role: own ? undefined : role,
    id: messageId,
    name,
    tool_calls: toolCalls?.map(({ arguments: args, ...call }) => ({
      ...call,
      args,
      type: "tool_call",
    })),
    tool_call_id: toolCallId,
    ...(extra && furtherFields(role, extra)),
  });
  return new (own ?? classes.ChatMessage ?? classes.HumanMessage)(fields as never);
}

function fromMessage(message: Message): LogMessage {
  const type = message.getType?.() ?? message._getType();
  const role = type === "generic" ? (message.role as string) : (ROLES.get(type) ?? type);
  const calls = message.tool_calls?.map(({ id, name, args }) => ({ id, name, arguments: args }));
  return present({
    role,
    content: message.content,
    messageId: message.id,
    name: message.name,
    toolCalls: calls?.length ? calls : undefined,
    toolCallId: message.tool_call_id,
    extra: extraOf(role, message),
  });
}

/**
 * Opens one history per conversation, and keeps it. `classes` is the module
 * `@langchain/core/messages`. A role of the caller's own is a `ChatMessage`.
 */
export function fromLangChainChatHistory(
  open: (conversationId: string) => LangChainChatHistoryLike,
  classes: Classes,
): FrameworkLog {
  const opened = oncePerId(open as (id: string) => History);
  // Asking for a method, or for all sessions, takes a history of some conversation.
  const SOME = "chat0";
  const has = (...names: string[]): boolean => names.every((name) => name in opened(SOME));
  const capabilities = {
    parts: true,
    fields: true,
    tools: "ToolMessage" in classes,
    roles: "ChatMessage" in classes,
    // LangChain's own serializer drops such a key before a history sees it.
    protoKeys: false,
    get single() {
      return has("addMessage");
    },
    get shorthand() {
      return has("addUserMessage", "addAIMessage");
    },
    get list() {
      return has("getAllSessions");
    },
  };
  return traced<FrameworkLog>(capabilities, (trace) => {
    const history = (id: string): History => trace(`history(${JSON.stringify(id)})`, opened(id));
    return {
      append: async (id, all) => history(id).addMessages(all.map((one) => toMessage(classes, one))),
      appendOne: async (id, message) => history(id).addMessage(toMessage(classes, message)),
      appendText: async (id, role, text) =>
        role === "user" ? history(id).addUserMessage(text) : history(id).addAIMessage(text),
      read: async (id) => ((await history(id).getMessages()) as Message[]).map(fromMessage),
      clear: async (id) => history(id).clear(),
      conversations: async () =>
        (await history(SOME).getAllSessions()).map((one) =>
          typeof one === "string" ? { id: one } : one,
        ),
    };
  });
}

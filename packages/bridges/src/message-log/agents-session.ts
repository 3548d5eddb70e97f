import type { LogMessage, MessageLog, StoredJson } from "@portproof/core";
import { traced } from "../traced.js";
import { oncePerId, present } from "./handles.js";

export interface AgentsSessionLike {
  addItems(items: unknown[]): Promise<unknown>;
  getItems(limit?: number): Promise<unknown[]>;
  popItem?(): Promise<unknown>;
  clearSession(): Promise<unknown>;
}

interface Part {
  type: string;
  text?: string;
  image?: string;
  providerData?: { part?: StoredJson };
}

interface Item {
  type?: string;
  role?: string;
  status?: string;
  content?: string | Part[];
  id?: string;
  name?: string;
  callId?: string;
  arguments?: string;
  output?: { type: "text"; text: string };
  providerData?: Pick<LogMessage, "name" | "extra">;
}

const TEXT_TYPE: Record<string, string> = { user: "input_text", assistant: "output_text" };

function toPart(part: StoredJson, type: string): Part {
  const { type: kind, text, image_url: image } = Object(part);
  if (kind === "text") return { type, text };
  if (kind === "image_url") return { type: "input_image", image: image.url };
  // The SDK's schema knows a fixed set of parts, each of which may carry any data.
  return { type, text: "", providerData: { part } };
}

function fromPart(part: Part, type: string): StoredJson {
  if (part.type === "input_image")
    return { type: "image_url", image_url: { url: part.image ?? "" } };
  if (part.type !== type) return part as never;
  return part.providerData?.part ?? { type: "text", text: part.text as string };
}

/** Items that the SDK's own schema accepts. Each tool call is an item of its own. */
function toItems(message: LogMessage): Item[] {
  const { role, content, messageId, name, toolCalls = [], toolCallId, extra } = message;
  // Passed as it is, so that a session which keeps the caller's object shows.
  const plain = typeof content === "string" && Object.keys(message).length === 2;
  if (plain && role !== "assistant") return [message as Item];
  const status = "completed";
  const items = toolCalls.map(({ id, name, arguments: given }): Item => {
    return { type: "function_call", callId: id, name, arguments: JSON.stringify(given), status };
  });
  const type = TEXT_TYPE[role] as string;
  const parts = typeof content === "string" ? content : content.map((one) => toPart(one, type));
  if (role === "tool") {
    const output = { type: "text" as const, text: content as string };
    items.push({ type: "function_call_result", callId: toolCallId, name, status, output } as Item);
  } else if (role !== "assistant") {
    items.unshift({ type: "message", role, content: parts });
  } else if (content !== "" || items.length === 0) {
    const said = typeof parts === "string" ? [{ type, text: parts }] : parts;
    items.unshift({ type: "message", role, status, content: said });
  }
  const data = present({ name: role === "tool" ? undefined : name, extra });
  const providerData = Object.keys(data).length > 0 ? data : undefined;
  Object.assign(items[0] as Item, present({ id: messageId, providerData }));
  return items;
}

function fromItem(item: Item): LogMessage {
  const { type, role = "", content, id, name, callId, output, status, providerData } = item;
  if (type === undefined && typeof content === "string" && !id && !providerData) {
    return item as LogMessage;
  }
  const needsStatus = role === "assistant" || type === "function_call_result";
  const fields = present({
    messageId: id,
    name: providerData?.name,
    extra: needsStatus && !status ? { "status was lost": true } : providerData?.extra,
  });
  if (type === "function_call") {
    const call = { id: callId, name, arguments: JSON.parse(item.arguments ?? "null") };
    return { role: "assistant", content: "", ...fields, toolCalls: [call] } as LogMessage;
  }
  if (type === "function_call_result") {
    const text = output?.text ?? output;
    return { role: "tool", content: text, ...fields, name, toolCallId: callId } as LogMessage;
  }
  if (!Array.isArray(content)) return { role, content: content as string, ...fields };
  const parts = content.map((part) => fromPart(part, TEXT_TYPE[role] as string));
  const { type: kind, text } = Object(parts[0]);
  const isText = role === "assistant" && parts.length === 1 && kind === "text";
  return { role, content: isText ? text : parts, ...fields };
}

/** A call belongs to the assistant's message before it. */
function fromItems(items: Item[]): LogMessage[] {
  const messages: LogMessage[] = [];
  for (const message of items.map(fromItem)) {
    const before = messages.at(-1);
    if (message.toolCalls && before?.role === "assistant") {
      before.toolCalls = [...(before.toolCalls ?? []), ...message.toolCalls];
    } else messages.push(message);
  }
  return messages;
}

/**
 * An OpenAI Agents `Session`. `last`, `pop` and `window` count items, as the SDK does.
 * Each tool call is a `function_call` item, and a tool's message a `function_call_result`. `name`,
 * `extra` and a part that is neither text nor an image go into `providerData`.
 */
export function fromAgentsSession(open: (conversationId: string) => AgentsSessionLike): MessageLog {
  const opened = oncePerId(open);
  const capabilities = {
    last: true,
    parts: true,
    tools: true,
    fields: true,
    get pop() {
      return "popItem" in opened("chat0");
    },
  };
  return traced<MessageLog>(capabilities, (trace) => {
    const session = (id: string): AgentsSessionLike =>
      trace(`session(${JSON.stringify(id)})`, opened(id));
    return {
      append: async (id, messages) => session(id).addItems(messages.flatMap(toItems)),
      read: async (id, options) => fromItems((await session(id).getItems(options?.last)) as Item[]),
      clear: async (id) => session(id).clearSession(),
      async pop(id) {
        const item = await session(id).popItem?.();
        return item ? fromItem(item as Item) : undefined;
      },
    };
  });
}

import type { LogMessage, MessageLog } from "@portproof/core";

/** These frameworks have an object per conversation, and some keep the messages in it. */
function oncePerId<Handle>(open: (id: string) => Handle): (id: string) => Handle {
  const handles = new Map<string, Handle>();
  return (id) => {
    if (!handles.has(id)) handles.set(id, open(id));
    return handles.get(id) as Handle;
  };
}

export interface LangChainChatHistoryLike {
  addMessages(messages: unknown[]): Promise<unknown>;
  getMessages(): Promise<{ getType(): string; content: unknown }[]>;
  clear(): Promise<unknown>;
}

type MessageClass = new (fields: never) => unknown;

const ROLES: Record<string, string> = { human: "user", ai: "assistant" };

/** `classes` is the module `@langchain/core/messages`. */
export function fromLangChainChatHistory(
  open: (conversationId: string) => LangChainChatHistoryLike,
  classes: Record<"HumanMessage" | "AIMessage" | "SystemMessage", MessageClass>,
): MessageLog {
  const history = oncePerId(open);
  const toMessage = ({ role, content }: LogMessage): unknown => {
    const other = role === "system" ? classes.SystemMessage : classes.HumanMessage;
    return new (role === "assistant" ? classes.AIMessage : other)({ content } as never);
  };
  return {
    append: async (id, messages) => history(id).addMessages(messages.map(toMessage)),
    read: async (id) =>
      (await history(id).getMessages()).map((message) => ({
        role: ROLES[message.getType()] ?? message.getType(),
        content: message.content as LogMessage["content"],
      })),
    clear: async (id) => history(id).clear(),
  };
}

export interface AgentsSessionLike {
  addItems(items: unknown[]): Promise<unknown>;
  getItems(limit?: number): Promise<unknown[]>;
  clearSession(): Promise<unknown>;
}

/** An OpenAI Agents `Session`. Messages pass as items, unchanged. */
export function fromAgentsSession(open: (conversationId: string) => AgentsSessionLike): MessageLog {
  const session = oncePerId(open);
  return {
    append: async (id, messages) => session(id).addItems(messages as LogMessage[]),
    read: async (id, options) => (await session(id).getItems(options?.last)) as LogMessage[],
    clear: async (id) => session(id).clearSession(),
  };
}

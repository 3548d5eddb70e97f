import {
  type LogMessage,
  type MessageLog,
  messageLogMethods as methods,
  parseArguments,
} from "@portproof/core";

export class InMemoryMessageLog implements MessageLog {
  readonly #conversations = new Map<string, LogMessage[]>();

  async append(conversationId: string, messages: readonly LogMessage[]): Promise<void> {
    const [id, added] = parseArguments(methods.append, { conversationId, messages });
    if (added.length === 0) return;
    const held = this.#conversations.get(id) ?? [];
    held.push(...added);
    this.#conversations.set(id, held);
  }

  async read(
    conversationId: string,
    options?: { last?: number | undefined },
  ): Promise<LogMessage[]> {
    const [id, { last }] = parseArguments(methods.read, { conversationId, options });
    const held = this.#conversations.get(id) ?? [];
    return structuredClone(held.slice(Math.max(0, held.length - (last ?? held.length))));
  }

  async pop(conversationId: string): Promise<LogMessage | undefined> {
    const [id] = parseArguments(methods.pop, { conversationId });
    const held = this.#conversations.get(id) ?? [];
    if (held.length === 1) this.#conversations.delete(id);
    return held.pop();
  }

  async clear(conversationId: string): Promise<void> {
    this.#conversations.delete(...parseArguments(methods.clear, { conversationId }));
  }
}

import {
  type Clock,
  threadStoreMethods as methods,
  PortError,
  parseArguments,
  systemClock,
  type ThreadMessage,
  type ThreadRecord,
  type ThreadResource,
  type ThreadStore,
} from "@portproof/core";
import { checkOptions } from "../stores/options.js";
import { hasPairs, inOrder, inRange, pageOf } from "./listing.js";

type Store = Required<ThreadStore>;
type Method = Exclude<keyof Store, "supportsPartialThreadUpdate">;
type Args<Name extends Method> = Parameters<Store[Name]>[0];
type Answer<Name extends Method> = ReturnType<Store[Name]>;
type Message = ThreadMessage & { threadId: string };

const given = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

/**
 * It refuses a message whose thread is not saved, with `not_found`. It has only the port's methods,
 * so it is no storage for a Mastra agent.
 */
export class InMemoryThreadStore implements ThreadStore {
  readonly supportsPartialThreadUpdate: boolean = true;
  readonly #threads = new Map<string, ThreadRecord>();
  readonly #messages = new Map<string, Message>();
  readonly #byThread = new Map<string, Set<Message>>();
  readonly #resources = new Map<string, ThreadResource>();
  readonly #clock: Clock;

  constructor(options: { clock?: Clock } = {}) {
    this.#clock = checkOptions(options).clock ?? systemClock;
  }

  async saveThread(args: Args<"saveThread">): Answer<"saveThread"> {
    const [{ thread }] = parseArguments(methods.saveThread, { args });
    this.#threads.set(thread.id, thread);
    return structuredClone(thread);
  }

  async getThreadById(args: Args<"getThreadById">): Answer<"getThreadById"> {
    const [{ threadId, resourceId }] = parseArguments(methods.getThreadById, { args });
    const thread = this.#threads.get(threadId);
    const found = thread && (resourceId === undefined || thread.resourceId === resourceId);
    return found ? structuredClone(thread) : null;
  }

  async updateThread(args: Args<"updateThread">): Answer<"updateThread"> {
    const [{ id, title, metadata }] = parseArguments(methods.updateThread, { args });
    const thread = this.#existing(id);
    Object.assign(
      thread,
      given({ title, metadata: metadata && { ...thread.metadata, ...metadata } }),
    );
    this.#touch(id);
    return structuredClone(thread);
  }

  async deleteThread(args: Args<"deleteThread">): Promise<void> {
    const [{ threadId }] = parseArguments(methods.deleteThread, { args });
    for (const { id } of this.#byThread.get(threadId) ?? []) this.#messages.delete(id);
    this.#byThread.delete(threadId);
    this.#threads.delete(threadId);
  }

  async listThreads(args: Args<"listThreads">): Answer<"listThreads"> {
    const [{ filter = {}, orderBy, page = 0, perPage = 100 }] = parseArguments(
      methods.listThreads,
      { args },
    );
    const matches = [...this.#threads.values()].filter(
      ({ resourceId, metadata }) =>
        (filter.resourceId ?? resourceId) === resourceId && hasPairs(metadata, filter.metadata),
    );
    const order = { ...orderBy, direction: orderBy?.direction ?? "DESC" };
    const [threads, paging] = pageOf(inOrder(matches, order), page, perPage);
    return { threads: structuredClone(threads), ...paging };
  }

  async saveMessages(args: Args<"saveMessages">): Answer<"saveMessages"> {
    const [{ messages }] = parseArguments(methods.saveMessages, { args });
    for (const { threadId } of messages) this.#existing(threadId);
    for (const message of messages) {
      message.createdAt = this.#messages.get(message.id)?.createdAt ?? message.createdAt;
      this.#put(message);
    }
    return { messages: structuredClone(messages) };
  }

  async listMessages(args: Args<"listMessages">): Answer<"listMessages"> {
    const [query] = parseArguments(methods.listMessages, { args });
    const {
      threadId,
      resourceId,
      include = [],
      filter = {},
      orderBy,
      page = 0,
      perPage = 40,
    } = query;
    const ownedIn = (id: string): Message[] =>
      [...(this.#byThread.get(id) ?? [])].filter(
        (one) => (resourceId ?? one.resourceId) === one.resourceId,
      );
    const matches = [...new Set([threadId].flat())]
      .flatMap(ownedIn)
      .filter(
        (one) =>
          inRange(one.createdAt, filter.dateRange) &&
          hasPairs(one.content.metadata, filter.metadata),
      );
    const [listed, paging] = pageOf(inOrder(matches, orderBy), page, perPage);
    const included = include.flatMap(({ id, withPreviousMessages = 0, withNextMessages = 0 }) => {
      const thread = inOrder(ownedIn(this.#messages.get(id)?.threadId ?? ""));
      const at = thread.findIndex((one) => one.id === id);
      return at < 0
        ? []
        : thread.slice(Math.max(0, at - withPreviousMessages), at + withNextMessages + 1);
    });
    return {
      messages: structuredClone(inOrder(new Set([...listed, ...included]), orderBy)),
      ...paging,
    };
  }

  async listMessagesById(args: Args<"listMessagesById">): Answer<"listMessagesById"> {
    const [{ messageIds }] = parseArguments(methods.listMessagesById, { args });
    const known = [...new Set(messageIds)].flatMap((id) => this.#messages.get(id) ?? []);
    return { messages: structuredClone(known) };
  }

  async updateMessages(args: Args<"updateMessages">): Answer<"updateMessages"> {
    const [{ messages }] = parseArguments(methods.updateMessages, { args });
    const updates = messages.filter(({ id }) => this.#messages.has(id));
    for (const { threadId } of updates) if (threadId) this.#existing(threadId);
    return updates.map(({ content, ...rest }) => {
      const old = this.#messages.get(rest.id) as Message;
      const metadata = content?.metadata
        ? { ...old.content.metadata, ...content.metadata }
        : undefined;
      const merged = { ...old.content, ...content, ...given({ metadata }) };
      return structuredClone(this.#put({ ...old, ...given(rest), content: merged }));
    });
  }

  async deleteMessages(ids: string[]): Promise<void> {
    for (const id of parseArguments(methods.deleteMessages, { ids })[0]) this.#remove(id);
  }

  async getResourceById(args: Args<"getResourceById">): Answer<"getResourceById"> {
    const [{ resourceId }] = parseArguments(methods.getResourceById, { args });
    return structuredClone(this.#resources.get(resourceId) ?? null);
  }

  async updateResource(args: Args<"updateResource">): Answer<"updateResource"> {
    const [{ resourceId: id, workingMemory, metadata }] = parseArguments(methods.updateResource, {
      args,
    });
    const old = this.#resources.get(id);
    const resource = {
      ...old,
      id,
      ...given({ workingMemory }),
      metadata: { ...old?.metadata, ...metadata },
    };
    this.#resources.set(id, resource);
    return structuredClone(resource);
  }

  #existing(id: string): ThreadRecord {
    const thread = this.#threads.get(id);
    if (!thread) throw new PortError("not_found", `There is no thread ${JSON.stringify(id)}`);
    return thread;
  }

  #touch(threadId: string): void {
    this.#existing(threadId).updatedAt = new Date(this.#clock.now());
  }

  #put(message: Message): Message {
    this.#remove(message.id);
    this.#messages.set(message.id, message);
    const thread = this.#byThread.get(message.threadId) ?? new Set();
    this.#byThread.set(message.threadId, thread.add(message));
    this.#touch(message.threadId);
    return message;
  }

  #remove(id: string): void {
    const message = this.#messages.get(id);
    if (!message) return;
    this.#messages.delete(id);
    this.#byThread.get(message.threadId)?.delete(message);
    this.#touch(message.threadId);
  }
}

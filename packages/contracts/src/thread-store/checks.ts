import type { MessageQuery, ThreadMessage, ThreadRecord, ThreadStore } from "@portproof/core";
import { mapValues } from "@portproof/probes";
import type { ThreadCheck } from "./shape.js";

/** A case's `needs` see to it that the members which it calls are there. */
export type Store = Required<ThreadStore>;

export const [THREAD, OTHER, OWNER] = ["thread1", "thread2", "ada"];

/** In the past, so that a store's own stamp is later. Steps of under a second show a lost fraction. */
export const timeOf = (n: number): Date => new Date(Date.UTC(2020, 0, 1) + 7 + n * 250);

export function thread(id = THREAD, fields: Partial<ThreadRecord> = {}): ThreadRecord {
  const times = { createdAt: timeOf(0), updatedAt: timeOf(1) };
  return { id, resourceId: OWNER, title: `Title of ${id}`, metadata: {}, ...times, ...fields };
}

/** Ids sort in another order than their times. */
export const idOf = (n: number): string => `${"zqa"[n % 3]}${n}`;

export const saying = (
  text: string,
  metadata?: Record<string, unknown>,
): ThreadMessage["content"] => ({
  format: 2,
  parts: [{ type: "text", text }],
  ...(metadata && { metadata }),
});

export function message(n: number, fields: Partial<ThreadMessage> = {}): ThreadMessage {
  const role = n % 2 === 0 ? "user" : "assistant";
  const content = saying(`text ${n}`);
  return {
    id: idOf(n),
    threadId: THREAD,
    resourceId: OWNER,
    role,
    createdAt: timeOf(n),
    content,
    ...fields,
  };
}

export async function saveThreads(
  t: ThreadCheck,
  store: ThreadStore,
  ...threads: ThreadRecord[]
): Promise<void> {
  for (const one of threads) {
    await t.resolves(() => store.saveThread({ thread: structuredClone(one) }), "A thread is saved");
  }
}

export async function save(
  t: ThreadCheck,
  store: ThreadStore,
  messages: ThreadMessage[],
): Promise<void> {
  await t.resolves(
    () => store.saveMessages({ messages: structuredClone(messages) }),
    "Messages are saved",
  );
}

/** A store with two threads of one owner, and these messages. */
export async function holding(t: ThreadCheck, messages: ThreadMessage[] = []): Promise<Store> {
  const store = await t.create();
  await saveThreads(t, store, thread(), thread(OTHER));
  if (messages.length > 0) await save(t, store, messages);
  return store as Store;
}

/** `actual`, without the fields that a store adds to those of `expected`. */
export function without(actual: unknown, expected: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((one, at) => without(one, expected[at]));
  const isRecord = (value: unknown): boolean =>
    Object.prototype.toString.call(value) === "[object Object]";
  if (!isRecord(actual) || !isRecord(expected)) return actual;
  return mapValues(expected as Record<string, unknown>, (one, key) =>
    without(Object(actual)[key], one),
  );
}

export function expectFields(
  t: ThreadCheck,
  actual: unknown,
  expected: unknown,
  promise: string,
): void {
  t.equal(without(actual, expected), expected, promise);
}

export function getThread(
  t: ThreadCheck,
  store: ThreadStore,
  threadId = THREAD,
): Promise<ThreadRecord | null> {
  return t.resolves(() => store.getThreadById({ threadId }), "A thread can be read");
}

export function list(
  t: ThreadCheck,
  store: ThreadStore,
  query: Partial<MessageQuery> = {},
): ReturnType<ThreadStore["listMessages"]> {
  return t.resolves(
    () => store.listMessages({ threadId: THREAD, ...structuredClone(query) }),
    "Messages can be listed",
  );
}

export const idsIn = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

/** The query gives the messages of these numbers, in this order. */
export async function expectListed(
  t: ThreadCheck,
  store: ThreadStore,
  query: Partial<MessageQuery>,
  numbers: readonly number[],
  promise: string,
): ReturnType<ThreadStore["listMessages"]> {
  const page = await list(t, store, query);
  t.equal(idsIn(page.messages), numbers.map(idOf), promise);
  return page;
}

/** In the order of their ids. */
export async function byId(
  t: ThreadCheck,
  store: ThreadStore,
  messageIds: string[],
): Promise<ThreadMessage[]> {
  const { messages } = await t.resolves(
    () => store.listMessagesById({ messageIds }),
    "Messages can be read by id",
  );
  return messages.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

/** As Mastra's `patchThread`, which fills in the other field for a store that needs both. */
export async function patch(
  t: ThreadCheck,
  store: ThreadStore,
  fields: Pick<ThreadRecord, "title" | "metadata">,
): Promise<ThreadRecord> {
  const held = t.capabilities.partialUpdate ? undefined : await getThread(t, store);
  const update = {
    id: THREAD,
    ...(held && { title: held.title, metadata: held.metadata }),
    ...fields,
  };
  return t.resolves(() => store.updateThread(update), "A thread is updated");
}

export async function expectTouched(
  t: ThreadCheck,
  store: ThreadStore,
  id: string,
  promise: string,
): Promise<void> {
  const actual = (await getThread(t, store, id))?.updatedAt;
  t.ok(actual && actual > timeOf(1), promise, {
    expected: `an updatedAt after ${timeOf(1).toJSON()}`,
    actual,
  });
}

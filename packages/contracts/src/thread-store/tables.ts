import type { ThreadMessage, ThreadRecord } from "@portproof/core";
import { defineTable, probeRules, slot } from "@portproof/probes";
import { holding, message, type Store, saying, THREAD, thread } from "./checks.js";
import type { ThreadShape } from "./shape.js";

const table = defineTable<ThreadShape>();
const refusable = (id: string): boolean => !/^[a-z0-9-]+$/.test(id);
const timeOf = (date: unknown): unknown =>
  date instanceof Date ? date.toJSON() : { noDate: date };

const threadRow = (one: ThreadRecord): object => ({
  ...one,
  metadata: one.metadata?.data,
  createdAt: timeOf(one.createdAt),
});

const threads = table({
  slots: {
    id: slot.key({ refusable }),
    resourceId: slot.name({ refusable }),
    title: slot.text({ accepts: 256, longest: 65_537 }),
    metadata: slot.json(),
    createdAt: slot.time(),
  },
  write(store, { id, metadata, createdAt, ...rest }) {
    const times = { createdAt: new Date(createdAt), updatedAt: new Date(createdAt) };
    return store.saveThread({ thread: { id, ...rest, metadata: { data: metadata }, ...times } });
  },
  rewrite: "replaces",
  replay: "ignored",
  reads: {
    getThreadById: {
      async call(store, { id }) {
        const found = await store.getThreadById({ threadId: id });
        return found && threadRow(found);
      },
    },
    listThreads: {
      by: ["resourceId"],
      call: async (store, { resourceId }) =>
        (await store.listThreads({ filter: { resourceId }, perPage: false })).threads.map(
          threadRow,
        ),
    },
  },
  changes: { deleteThread: { call: (store, { id }) => store.deleteThread({ threadId: id }) } },
});

const textIn = ({ content }: ThreadMessage): unknown => Object(content.parts[0]).text;
const messageRow = (one: ThreadMessage): object => ({
  id: one.id,
  text: textIn(one),
  metadata: one.content.metadata?.data,
});

function saveRows(
  store: ThreadShape["adapter"],
  rows: { id: string; text: string; metadata: unknown }[],
): Promise<unknown> {
  const messages = rows.map(({ id, text, metadata }) =>
    message(0, { id, content: saying(text, { data: metadata }) }),
  );
  return store.saveMessages({ messages });
}

const messages = table({
  name: "message",
  slots: { id: slot.key({ refusable }), text: slot.text(), metadata: slot.json() },
  open: (t) => holding(t),
  write: (store, row) => saveRows(store, [row]),
  batch: { most: 1025, call: saveRows },
  rewrite: "replaces",
  replay: "ignored",
  reads: {
    listMessages: {
      by: [],
      call: async (store) =>
        (await store.listMessages({ threadId: THREAD, perPage: false })).messages.map(messageRow),
    },
    listMessagesById: {
      call: async (store, { id }) =>
        (await store.listMessagesById({ messageIds: [id] })).messages.map(messageRow),
    },
  },
  changes: {
    deleteMessages: {
      needs: ["deleteMessages"],
      call: (store, { id }) => (store as Store).deleteMessages([id]),
      batch: {
        most: 1025,
        call: (store, rows) => (store as Store).deleteMessages(rows.map(({ id }) => id)),
      },
    },
  },
});

/** A message's id is unique over all threads, so its thread is no key of the table above. */
const ofThreads = table({
  name: "message",
  only: ["PRB-01", "PRB-03"],
  slots: { threadId: slot.key({ refusable }), text: slot.text(), createdAt: slot.time() },
  async write(store, { threadId, text, createdAt }) {
    await store.saveThread({ thread: thread(threadId) });
    const fields = { id: text, threadId, content: saying(text), createdAt: new Date(createdAt) };
    await store.saveMessages({ messages: [message(0, fields)] });
  },
  rewrite: "adds",
  reads: {
    listMessages: {
      call: async (store, { threadId }) =>
        (await store.listMessages({ threadId })).messages.map((one) => ({
          text: textIn(one),
          createdAt: timeOf(one.createdAt),
        })),
    },
  },
  changes: { deleteThread: { call: (store, { threadId }) => store.deleteThread({ threadId }) } },
});

const resources = table({
  name: "resource",
  needs: ["resources"],
  only: ["PRB-01", "PRB-02", "PRB-09"],
  slots: { key: slot.key({ refusable }), workingMemory: slot.text() },
  write: (store, { key, workingMemory }) =>
    (store as Store).updateResource({ resourceId: key, workingMemory }),
  rewrite: "replaces",
  reads: {
    getResourceById: {
      call: (store, { key }) => (store as Store).getResourceById({ resourceId: key }),
    },
  },
});

export const probes = probeRules([threads, messages, ofThreads, resources], {
  needs: { "PRB-06": ["strict"] },
});

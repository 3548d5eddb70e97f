import type { MessageQuery, ThreadMessage, ThreadStore } from "@portproof/core";
import { roundTrip } from "../shared/faults.js";
import { parsedIfJson } from "../stores/workshop.js";

export type Store = Required<ThreadStore>;
export type Alter = (sound: Store) => Partial<Store>;

const querying =
  (change: (query: MessageQuery) => Partial<MessageQuery>): Alter =>
  (sound) => ({
    listMessages: (query) => sound.listMessages({ ...query, ...change(query) }),
  });

const saving =
  (change: (messages: ThreadMessage[]) => ThreadMessage[]): Alter =>
  (sound) => ({
    saveMessages: ({ messages }) => sound.saveMessages({ messages: change(messages) }),
  });

type Page = Awaited<ReturnType<Store["listMessages"]>>;

const answering =
  (change: (page: Page, query: MessageQuery) => Partial<Page>): Alter =>
  (sound) => ({
    async listMessages(query) {
      const page = await sound.listMessages(query);
      return { ...page, ...change(page, query) };
    },
  });

const rewriting: Alter = (sound) => ({
  async updateThread({ id, ...fields }) {
    const held = await sound.getThreadById({ threadId: id });
    if (!held) return sound.updateThread({ id });
    await roundTrip();
    const metadata = { ...held.metadata, ...fields.metadata };
    return sound.saveThread({ thread: { ...held, ...fields, metadata, updatedAt: new Date() } });
  },
});

/** Observational memory, in which a record belongs to what `keyOf` names. */
const observing =
  (keyOf: (threadId: string, resourceId: string) => string, hasTable = true): Alter =>
  () => {
    const records = new Map<string, object>();
    const table = (): Map<string, object> => {
      if (!hasTable) throw new Error("no such table: observations");
      return records;
    };
    return {
      supportsObservationalMemory: true,
      initializeObservationalMemory: async (record: { threadId: string; resourceId: string }) =>
        table().set(keyOf(record.threadId, record.resourceId), record) && record,
      getObservationalMemory: async (...ids: [string, string]) =>
        table().get(keyOf(...ids)) ?? null,
      clearObservationalMemory: async (...ids: [string, string]) => table().delete(keyOf(...ids)),
    } as Partial<Store>;
  };

/** Name → the rule that it breaks, the mistake, and how to put it into any sound store. */
export const MISTAKES: Record<string, [breaks: string, mistake: string, alter: Alter]> = {
  "parses-title": [
    "THR-01",
    "parses a title that happens to be JSON",
    (sound) => ({
      async getThreadById(args) {
        const held = await sound.getThreadById(args);
        return held && { ...held, title: parsedIfJson(held.title ?? "") as string };
      },
    }),
  ],
  "ignores-owner": [
    "THR-01",
    "looks a thread up by its id alone",
    (sound) => ({
      getThreadById: ({ threadId }) => sound.getThreadById({ threadId }),
    }),
  ],
  "blanks-title": [
    "THR-02",
    "writes an omitted title as empty",
    (sound) => ({
      updateThread: (args) => sound.updateThread({ title: "", ...args }),
    }),
  ],
  "replaces-metadata": [
    "THR-02",
    "sets metadata where it should merge it",
    (sound) => ({
      async updateThread(args) {
        const held = await sound.updateThread(args);
        return sound.saveThread({ thread: { ...held, metadata: args.metadata ?? held.metadata } });
      },
    }),
  ],
  "read-then-write": ["THR-03", "reads the thread and writes it all back", rewriting],
  "one-metadata-pair": [
    "THR-04",
    "filters threads by the first pair alone",
    (sound) => ({
      listThreads({ filter, ...paging }) {
        const metadata = Object.fromEntries(Object.entries(filter?.metadata ?? {}).slice(0, 1));
        return sound.listThreads({ ...paging, filter: { ...filter, metadata } });
      },
    }),
  ],
  "lists-without-resource": [
    "THR-05",
    "leaves resourceId out of its query's columns",
    answering(({ messages }) => ({
      messages: messages.map(({ resourceId: _, ...rest }) => rest),
    })),
  ],
  "text-parts-only": [
    "THR-05",
    "keeps only the parts that are text",
    saving((all) =>
      all.map((one) => ({
        ...one,
        content: {
          ...one.content,
          parts: one.content.parts.filter((part) => Object(part).type === "text"),
        },
      })),
    ),
  ],
  "stamps-messages": [
    "THR-06",
    "stamps messages as they arrive",
    saving((all) => all.map((one) => ({ ...one, createdAt: new Date() }))),
  ],
  "whole-seconds": [
    "THR-06",
    "keeps times in whole seconds",
    saving((all) =>
      all.map((one) => ({
        ...one,
        createdAt: new Date(new Date(one.createdAt).setMilliseconds(0)),
      })),
    ),
  ],
  "pages-then-sorts": [
    "THR-06",
    "takes the oldest page and then turns it round",
    (sound) => ({
      async listMessages({ orderBy, ...query }) {
        const page = await sound.listMessages(query);
        return orderBy?.direction === "DESC"
          ? { ...page, messages: page.messages.reverse() }
          : page;
      },
    }),
  ],
  "pages-from-one": [
    "THR-07",
    "counts pages from 1",
    querying(({ page = 0 }) => ({ page: Math.max(0, page - 1) })),
  ],
  "falsy-page-size": [
    "THR-07",
    "takes 0 and false for the default",
    querying(({ perPage }) => ({ perPage: perPage || 40 })),
  ],
  "more-when-full": [
    "THR-07",
    "says hasMore whenever a page is full",
    answering(({ messages, perPage }) => ({ hasMore: messages.length === perPage })),
  ],
  "filters-a-page": [
    "THR-08",
    "filters by resource after it has taken the page",
    (sound) => ({
      async listMessages({ resourceId, ...query }) {
        const page = await sound.listMessages(query);
        return {
          ...page,
          messages: page.messages.filter((one) => !resourceId || one.resourceId === resourceId),
        };
      },
    }),
  ],
  "includes-from-listed-thread": [
    "THR-09",
    "looks for included messages in the listed thread",
    answering(({ messages }, { threadId }) => ({
      messages: messages.filter((one) => [threadId].flat().includes(one.threadId as string)),
    })),
  ],
  "repeats-windows": [
    "THR-09",
    "joins windows that overlap",
    (sound) => ({
      async listMessages({ include = [], ...query }) {
        const page = await sound.listMessages(query);
        for (const one of include)
          page.messages.push(
            ...(await sound.listMessages({ ...query, include: [one], perPage: 0 })).messages,
          );
        return { ...page, messages: page.messages.sort((a, b) => +a.createdAt - +b.createdAt) };
      },
    }),
  ],
  "includes-any-resource": [
    "THR-09",
    "includes a message whoever owns it",
    querying(({ include, resourceId }) => ({ resourceId: include ? undefined : resourceId })),
  ],
  "ignores-a-repeat": [
    "THR-10",
    "does nothing if the id is there",
    (sound) => ({
      async saveMessages({ messages }) {
        const held = await sound.listMessagesById({ messageIds: messages.map(({ id }) => id) });
        return sound.saveMessages({
          messages: messages.filter(({ id }) => !held.messages.some((one) => one.id === id)),
        });
      },
    }),
  ],
  "first-repeat-wins": [
    "THR-10",
    "keeps the first of an id in a batch",
    saving((all) => all.toReversed()),
  ],
  "update-blanks-parts": [
    "THR-11",
    "writes omitted parts as none",
    (sound) => ({
      updateMessages: ({ messages }) =>
        sound.updateMessages({
          messages: messages.map((one) => ({ ...one, content: { parts: [], ...one.content } })),
        }),
    }),
  ],
  "leaves-messages": [
    "THR-12",
    "deletes the thread's row alone",
    (sound) => {
      const deleted = new Set<string>();
      return {
        deleteThread: async ({ threadId }) => void deleted.add(threadId),
        getThreadById: async (args) =>
          deleted.has(args.threadId) ? null : sound.getThreadById(args),
        saveThread: (args) => sound.saveThread(args).finally(() => deleted.delete(args.thread.id)),
      };
    },
  ],
  "deletes-by-pattern": [
    "THR-13",
    "scans for a thread's keys with its id as a glob",
    (sound) => ({
      async deleteThread({ threadId }) {
        const { threads } = await sound.listThreads({ perPage: false });
        const matches = (id: string): boolean =>
          threadId.endsWith("*") ? id.startsWith(threadId.slice(0, -1)) : id === threadId;
        for (const { id } of threads) if (matches(id)) await sound.deleteThread({ threadId: id });
      },
    }),
  ],
  "skips-empty-memory": [
    "THR-14",
    "takes empty working memory for none",
    (sound) => ({
      updateResource: (args) =>
        sound.updateResource({ ...args, workingMemory: args.workingMemory || undefined }),
    }),
  ],
  "lock-per-handle": [
    "THR-15",
    "guards its read and write with a lock in memory",
    (sound) => {
      const { updateThread } = rewriting(sound) as Store;
      let last: Promise<unknown> = Promise.resolve();
      return {
        updateThread(args) {
          const result = last.then(() => updateThread(args));
          last = result.catch(() => {});
          return result;
        },
      };
    },
  ],
  "read-then-write-metadata": ["THR-16", "merges metadata in the process", rewriting],
  "times-in-32-bits": [
    "PRB-03",
    "keeps a message's time in a column that ends in 2038",
    saving((all) =>
      all.map((one) => ({
        ...one,
        createdAt: new Date(Math.min(+one.createdAt, 2 ** 31 * 1000 - 1)),
      })),
    ),
  ],
  "sorts-by-local-time": [
    "THR-06",
    "sorts by a column that holds the writer's local time",
    (sound) => {
      const local = new Map<string, number>();
      return {
        saveMessages(args) {
          for (const { id, createdAt } of args.messages)
            local.set(id, +createdAt - createdAt.getTimezoneOffset() * 60_000);
          return sound.saveMessages(args);
        },
        async listMessages(query) {
          const { perPage, page = 0, orderBy } = query;
          if (!perPage || orderBy?.direction !== "DESC") return sound.listMessages(query);
          const { messages } = await sound.listMessages({ ...query, perPage: false, page: 0 });
          messages.sort((a, b) => Number(local.get(b.id)) - Number(local.get(a.id)));
          const shown = messages.slice(page * perPage, (page + 1) * perPage);
          return { ...(await sound.listMessages(query)), messages: shown };
        },
      };
    },
  ],
  "drops-its-list-of-messages": [
    "THR-12",
    "reads a thread's list of messages, and then drops the list",
    (sound) => {
      const lists = new Map<unknown, string[]>();
      const rows = new Map<string, ThreadMessage>();
      return {
        async saveMessages(args) {
          await roundTrip();
          for (const one of args.messages) {
            lists.set(one.threadId, [...(lists.get(one.threadId) ?? []), one.id]);
            rows.set(one.id, one);
          }
          return sound.saveMessages(args);
        },
        async deleteThread(args) {
          const ids = lists.get(args.threadId) ?? [];
          await roundTrip();
          lists.delete(args.threadId);
          for (const id of ids) rows.delete(id);
          await sound.deleteThread(args);
        },
        listMessagesById: async ({ messageIds }) => ({
          messages: messageIds.flatMap((id) => rows.get(id) ?? []),
        }),
      };
    },
  ],
  "no-table-of-observations": [
    "THR-12",
    "announces observational memory, and never makes its table",
    observing((threadId) => threadId, false),
  ],
  "observations-by-resource": [
    "THR-12",
    "keeps the observations of all of a resource's threads in one record",
    observing((_, resourceId) => resourceId),
  ],
  "threads-in-whole-seconds": [
    "PRB-03",
    "keeps a thread's time in whole seconds",
    (sound) => ({
      saveThread: ({ thread }) =>
        sound.saveThread({
          thread: { ...thread, createdAt: new Date(new Date(thread.createdAt).setMilliseconds(0)) },
        }),
    }),
  ],
  "threads-cached-past-delete": [
    "MOD-01",
    "caches threads, and deleteThread forgets the cache",
    (sound) => {
      const cache = new Map<string, ReturnType<Store["getThreadById"]>>();
      return {
        getThreadById: (args) =>
          cache
            .set(args.threadId, cache.get(args.threadId) ?? sound.getThreadById(args))
            .get(args.threadId) as never,
        saveThread: (args) => sound.saveThread(args).finally(() => cache.clear()),
        updateThread: (args) => sound.updateThread(args).finally(() => cache.clear()),
      };
    },
  ],
  "update-in-two-steps": ["LIN-01", "reads the thread and writes it all back", rewriting],
};

/** Correct stores that use a freedom. */
export const FREEDOMS: Record<string, Alter> = {
  "no-count-unless-asked": answering(({ total }, { includeTotal }) => ({
    total: includeTotal === false ? 0 : total,
  })),
  "by-id-in-any-order": (sound) => ({
    listMessagesById: async (args) => ({
      messages: (await sound.listMessagesById(args)).messages.reverse(),
    }),
  }),
  "no-partial-updates": (sound) => ({
    supportsPartialThreadUpdate: false,
    async updateThread(args) {
      if (args.title === undefined || !args.metadata) throw new Error("Both fields are needed.");
      return sound.updateThread(args);
    },
  }),
  "keeps-observations": observing((threadId) => threadId),
  "adds-fields": answering(({ messages }) => ({
    messages: messages.map((one) => ({
      type: "v2",
      ...one,
      content: { source: "row", ...one.content },
    })),
  })),
};

import type { MessageQuery, ThreadPage, ThreadPaging } from "@portproof/core";
import { inOtherZones, range, storeRule } from "@portproof/probes";
import {
  expectListed,
  holding,
  idOf,
  idsIn,
  list,
  message,
  OTHER,
  OWNER,
  type Store,
  save,
  saveThreads,
  saying,
  THREAD,
  thread,
  timeOf,
} from "./checks.js";
import type { ThreadCheck, ThreadShape } from "./shape.js";

const NEWEST = { orderBy: { field: "createdAt", direction: "DESC" } } as const;

/** Messages 0 to `count - 1`, which arrive in another order than their times. */
async function shuffled(t: ThreadCheck, count: number): Promise<Store> {
  const all = range(count).map((n) => message(n));
  const store = await holding(t, all.filter((_, n) => n % 2 === 1).reverse());
  await save(
    t,
    store,
    all.filter((_, n) => n % 2 === 0),
  );
  return store;
}

export const order = storeRule<ThreadShape>({
  id: "THR-06",
  title: "messages run by `createdAt`, and `DESC` with `perPage: n` is the newest n, newest first",
  mistake: "The store stamps messages itself, keeps whole seconds, or pages before it sorts.",
  cases: {
    async "oldest-first"(t) {
      await expectListed(
        t,
        await shuffled(t, 12),
        {},
        range(12),
        "Messages run oldest first, however they arrived",
      );
    },
    async "newest-n"(t) {
      const store = await shuffled(t, 12);
      await expectListed(
        t,
        store,
        { ...NEWEST, perPage: 3 },
        [11, 10, 9],
        "The newest three come newest first",
      );
      await expectListed(
        t,
        store,
        { ...NEWEST, perPage: 3, page: 1 },
        [8, 7, 6],
        "The next page is older",
      );
    },
    "process-zone": {
      mistake: "A Date goes into a column with no zone, as the writer's local time.",
      async check(t) {
        const store = await holding(t);
        const batches = [
          [0, 2],
          [1, 3],
        ];
        await inOtherZones(t, () =>
          save(
            t,
            store,
            (batches.shift() ?? []).map((n) => message(n)),
          ),
        );
        const promise = "Messages run by their instants, in whichever zones they were saved";
        await expectListed(t, store, { ...NEWEST, perPage: 2 }, [3, 2], promise);
        const dateRange = { start: timeOf(1), end: timeOf(2) };
        await expectListed(t, store, { filter: { dateRange } }, [1, 2], promise);
        const include = [{ id: idOf(1), withPreviousMessages: 1, withNextMessages: 1 }];
        await expectListed(t, store, { perPage: 0, include }, [0, 1, 2], promise);
      },
    },
  },
});

type Pager = (paging: ThreadPaging) => Promise<ThreadPage & { ids: string[] }>;

const ofMessages =
  (t: ThreadCheck, store: Store, query: Partial<MessageQuery> = {}): Pager =>
  async (paging) => {
    const { messages, ...page } = await list(t, store, { ...query, ...paging });
    return { ...page, ids: idsIn(messages) };
  };

async function ofThreads(t: ThreadCheck, count: number, tied = false): Promise<Pager> {
  const store = await t.create();
  await saveThreads(
    t,
    store,
    ...range(count).map((n) => thread(idOf(n), { createdAt: timeOf(tied ? 0 : -n) })),
  );
  return async (paging) => {
    const query = { filter: { resourceId: OWNER }, ...paging };
    const { threads, ...page } = await t.resolves(
      () => store.listThreads(query),
      "Threads can be listed",
    );
    return { ...page, ids: idsIn(threads) };
  };
}

/** Walks `count` rows in pages of each size, and one page past the end. */
async function expectPages(
  t: ThreadCheck,
  pager: Pager,
  count: number,
  { sorted = true, counted = true } = {},
): Promise<void> {
  for (const perPage of [2, 4, count]) {
    const seen: string[] = [];
    for (const page of range(Math.ceil(count / perPage) + 1)) {
      const answer = await pager({ page, perPage });
      seen.push(...answer.ids);
      const hasMore = (page + 1) * perPage < count;
      const actual = [answer.page, answer.perPage, answer.hasMore, counted ? answer.total : count];
      t.equal(
        actual,
        [page, perPage, hasMore, count],
        `Page ${page} gives its page, perPage, hasMore and total`,
      );
    }
    const ids = range(count).map(idOf);
    t.equal(
      sorted ? seen : seen.sort(),
      sorted ? ids : ids.sort(),
      `Pages of ${perPage} give each row once`,
    );
  }
}

async function expectSizes(t: ThreadCheck, pager: Pager, usual: number): Promise<void> {
  for (const [paging, count] of [
    [{}, usual],
    [{ perPage: false }, usual + 1],
    [{ perPage: 0 }, 0],
  ] as const) {
    const { ids, hasMore } = await pager(paging);
    t.equal(
      ids,
      range(count).map(idOf),
      `A page holds ${usual} by default, all for false, and none for 0`,
    );
    if (count > 0) t.equal(hasMore, count === usual, "hasMore tells whether rows are left");
  }
}

export const paging = storeRule<ThreadShape>({
  id: "THR-07",
  title: "pages count from 0 and give each row once, with an exact `total` and `hasMore`",
  mistake: "Pages count from 1, or `hasMore` is true whenever a page is full.",
  cases: {
    messages: async (t) => expectPages(t, ofMessages(t, await shuffled(t, 6)), 6),
    threads: async (t) => expectPages(t, await ofThreads(t, 6), 6),
    "without-total": async (t) =>
      expectPages(t, ofMessages(t, await shuffled(t, 6), { includeTotal: false }), 6, {
        counted: false,
      }),
    "tied-messages": {
      mistake: "The order is a time alone. Break ties by id.",
      async check(t) {
        const store = await holding(
          t,
          range(14).map((n) => message(n, { createdAt: timeOf(0) })),
        );
        await expectPages(t, ofMessages(t, store), 14, { sorted: false });
      },
    },
    "tied-threads": {
      mistake: "The order is a time alone. Break ties by id.",
      check: async (t) => expectPages(t, await ofThreads(t, 14, true), 14, { sorted: false }),
    },
    "sizes-of-messages": {
      mistake: "`perPage || 40` takes false and 0 for the default.",
      check: async (t) => expectSizes(t, ofMessages(t, await shuffled(t, 41)), 40),
    },
    "sizes-of-threads": {
      tags: ["large"],
      mistake: "`perPage || 100` takes false and 0 for the default.",
      check: async (t) => expectSizes(t, await ofThreads(t, 101), 100),
    },
  },
});

/** The filter gives these messages, and counts and pages among them alone. */
async function expectFiltered(
  t: ThreadCheck,
  store: Store,
  query: Partial<MessageQuery>,
  numbers: number[],
): Promise<void> {
  await expectListed(t, store, query, numbers, "Exactly the messages that match are listed");
  const first = await expectListed(
    t,
    store,
    { ...query, perPage: 1 },
    numbers.slice(0, 1),
    "A filter applies before paging",
  );
  t.equal(
    [first.total, first.hasMore],
    [numbers.length, numbers.length > 1],
    "total and hasMore count matches",
  );
}

export const filtering = storeRule<ThreadShape>({
  id: "THR-08",
  title: "thread ids, `resourceId`, the date range and metadata all apply before paging",
  mistake: "A filter is applied to one page, or is left out of the count.",
  cases: {
    async "threads-and-resource"(t) {
      const store = await holding(t, [message(0, { resourceId: "bob" }), message(2), message(4)]);
      await saveThreads(t, store, thread("thread3"));
      await save(t, store, [message(3, { threadId: OTHER })]);
      await save(t, store, [message(1, { threadId: "thread3" })]);
      await expectFiltered(t, store, { threadId: [OTHER, THREAD] }, [0, 2, 3, 4]);
      await expectFiltered(t, store, { resourceId: OWNER }, [2, 4]);
      await expectFiltered(t, store, { threadId: "unknown" }, []);
    },
    async "date-range"(t) {
      const store = await shuffled(t, 6);
      const [start, end] = [timeOf(2), timeOf(4)];
      for (const [dateRange, numbers] of [
        [{ start, end }, [2, 3, 4]],
        [{ start, startExclusive: true }, [3, 4, 5]],
        [{ end, endExclusive: true }, [0, 1, 2, 3]],
      ] as const) {
        await expectFiltered(t, store, { filter: { dateRange } }, [...numbers]);
      }
    },
    metadata: {
      needs: ["metadataFilter"],
      mistake: "Values are compared as text, or pairs are joined by OR.",
      async check(t) {
        const held = [
          undefined,
          { a: "1" },
          { a: true },
          { a: 1 },
          { a: 1, b: "x" },
          { a: null, b: "x" },
        ];
        const store = await holding(
          t,
          held.map((metadata, n) => message(n, { content: saying("text", metadata) })),
        );
        for (const [metadata, numbers] of [
          [{ a: 1 }, [3, 4]],
          [{ a: "1" }, [1]],
          [{ a: true }, [2]],
          [{ a: null }, [5]],
          [{ a: 1, b: "x" }, [4]],
        ] as const) {
          await expectFiltered(t, store, { filter: { metadata } }, [...numbers]);
        }
      },
    },
  },
});

const around = (
  n: number,
  previous: number,
  next: number,
  threadId = THREAD,
): NonNullable<MessageQuery["include"]>[number] => ({
  id: idOf(n),
  threadId,
  withPreviousMessages: previous,
  withNextMessages: next,
});

export const including = storeRule<ThreadShape>({
  id: "THR-09",
  title:
    "`include` adds each named message and its neighbours in time, from its own thread and resource",
  mistake: "Neighbours are taken by arrival, or windows that overlap repeat a message.",
  cases: {
    async neighbours(t) {
      const store = await shuffled(t, 12);
      const include = [
        around(7, 2, 1),
        { id: "unknown", threadId: THREAD },
        around(5, 1, 1),
        around(0, 3, 0),
      ];
      await expectListed(
        t,
        store,
        { include, perPage: 0 },
        [0, 4, 5, 6, 7, 8],
        "perPage: 0 gives only what is included, once each",
      );
      const query = { include: [around(9, 1, 1)], perPage: 2, ...NEWEST };
      const { total } = await expectListed(
        t,
        store,
        query,
        [11, 10, 9, 8],
        "Included messages are sorted in among the page",
      );
      t.equal(total, 12, "total counts matches alone");
    },
    "from-another-thread": {
      mistake: "The message or its neighbours are looked for in the thread that is listed.",
      async check(t) {
        const store = await holding(
          t,
          [0, 2, 4, 6].map((n) => message(n)),
        );
        await save(
          t,
          store,
          [1, 3, 5, 7].map((n) => message(n, { threadId: OTHER })),
        );
        for (const include of [
          around(3, 1, 1, OTHER),
          { ...around(3, 1, 1), threadId: undefined },
        ]) {
          const query = { include: [include], resourceId: OWNER, perPage: 1 };
          const { total } = await expectListed(
            t,
            store,
            query,
            [0, 1, 3, 5],
            "Neighbours come from the message's own thread",
          );
          t.equal(total, 4, "total counts matches alone");
        }
      },
    },
    "of-another-resource": {
      mistake: "`resourceId` applies to the page, and not to what is included.",
      async check(t) {
        const store = await holding(t, [message(0), message(1, { resourceId: "bob" })]);
        await saveThreads(t, store, thread("bobs", { resourceId: "bob" }));
        await save(t, store, [message(2, { threadId: "bobs", resourceId: "bob" })]);
        const include = [around(2, 0, 0, "bobs"), around(0, 0, 1)];
        await expectListed(
          t,
          store,
          { include, perPage: 0 },
          [0, 1, 2],
          "With no resourceId, any message is included",
        );
        for (const perPage of [0, 10]) {
          await expectListed(
            t,
            store,
            { include, perPage, resourceId: OWNER },
            [0],
            "No message of another resource comes back",
          );
        }
      },
    },
  },
});

import type { ThreadStore } from "@portproof/core";
import { onOneHandle, type Race, range, removeAmidWrites, storeRule } from "@portproof/probes";
import {
  byId,
  expectFields,
  expectListed,
  expectTouched,
  getThread,
  holding,
  idOf,
  idsIn,
  message,
  OTHER,
  OWNER,
  patch,
  type Store,
  save,
  saveThreads,
  THREAD,
  thread,
  timeOf,
} from "./checks.js";
import { clearsObservations } from "./observations.js";
import type { ThreadCheck, ThreadShape } from "./shape.js";

export const whole = storeRule<ThreadShape>({
  id: "THR-01",
  title: "a thread comes back whole, to its own resource alone, and saving it again replaces it",
  mistake: "A title is parsed as JSON, or a time comes back as text or in whole seconds.",
  cases: {
    async fields(t) {
      const store = await t.create();
      for (const [n, title] of ["Trip", "", '{"a":1}', "123"].entries()) {
        const saved = thread(`thread${n}`, { title, metadata: { tags: ["a"], depth: { n } } });
        await saveThreads(t, store, saved);
        expectFields(t, await getThread(t, store, saved.id), saved, "A thread comes back whole");
      }
    },
    "unknown-or-foreign": {
      mistake: "`resourceId` is ignored, or a miss is `undefined`.",
      async check(t) {
        const store = await holding(t);
        const as = (resourceId: string): Promise<unknown> =>
          store.getThreadById({ threadId: THREAD, resourceId });
        expectFields(t, await as(OWNER), { id: THREAD }, "Its own resource gets the thread");
        t.equal(await as("bob"), null, "Another resource gets null");
        t.equal(await getThread(t, store, "unknown"), null, "An unknown id gives null");
      },
    },
    "saved-again": {
      mistake: "The upsert leaves a column as it was.",
      async check(t) {
        const store = await t.create();
        const later = { resourceId: "bob", title: "New", metadata: { b: 2 } };
        await saveThreads(t, store, thread(THREAD, { metadata: { a: 1 } }), thread(THREAD, later));
        const { resourceId, title, metadata } = Object(await getThread(t, store));
        t.equal({ resourceId, title, metadata }, later, "Saving again replaces the thread");
        await expectThreads(
          t,
          store,
          { filter: { resourceId: OWNER } },
          [],
          "Its first owner no longer lists it",
        );
      },
    },
  },
});

export const updating = storeRule<ThreadShape>({
  id: "THR-02",
  title: "`updateThread` leaves an omitted field alone, merges metadata and moves `updatedAt` on",
  mistake: "An omitted title is blanked, or metadata is replaced or merged all the way down.",
  cases: {
    async "each-field"(t) {
      const store = await t.create();
      const first = { kept: 1, nested: { a: 1 } };
      await saveThreads(t, store, thread(THREAD, { title: "First", metadata: first }));
      const merged = { kept: 1, nested: { b: 2 }, added: null };
      for (const [update, title, metadata] of [
        [{ metadata: { nested: { b: 2 }, added: null } }, "First", merged],
        [{ title: "Second" }, "Second", merged],
        [{ title: "" }, "", merged],
      ] as const) {
        const answer = await patch(t, store, update);
        for (const held of [answer, await getThread(t, store)]) {
          const actual = [held?.title, held?.metadata, held?.resourceId, held?.createdAt];
          t.equal(
            actual,
            [title, metadata, OWNER, timeOf(0)],
            "An update changes what it names alone",
          );
        }
      }
      await expectTouched(t, store, THREAD, "An update moves updatedAt on");
    },
    "unknown-id": {
      mistake: "The update is an upsert, or its count of rows is not looked at.",
      async check(t) {
        const store = await t.create();
        await t.rejects(
          () => store.updateThread({ id: THREAD, title: "New", metadata: {} }),
          [],
          "An unknown id is refused",
        );
        t.equal(await getThread(t, store), null, "A refused update makes no thread");
      },
    },
  },
});

const RACE_ROUNDS = 20;

/** A title is made in the background, while the agent goes on. */
function titleAgainst(other: "metadata" | "message"): Race<ThreadShape> {
  return async (t, handle) => {
    for (const round of range(RACE_ROUNDS)) {
      const id = `thread${round}`;
      await saveThreads(t, handle(0), thread(id, { metadata: { kept: 1 } }));
      const added = other === "metadata" ? { added: round } : {};
      const calls = [
        (): Promise<unknown> => handle(0).updateThread({ id, title: "New" }),
        (): Promise<unknown> =>
          other === "metadata"
            ? handle(1).updateThread({ id, metadata: { ...added } })
            : handle(1).saveMessages({ messages: [message(round, { threadId: id })] }),
      ];
      if (round % 2 === 1) calls.reverse();
      await t.resolves(() => Promise.all(calls.map((call) => call())), "Both calls succeed");
      const held = await getThread(t, handle(0), id);
      t.equal(
        [held?.title, held?.metadata],
        ["New", { kept: 1, ...added }],
        `A title that races ${other === "message" ? "a message" : other} loses neither`,
      );
      if (other === "message")
        await expectListed(t, handle(0), { threadId: id }, [round], "The message is there");
    }
  };
}

export const TITLE_RACES = {
  "title-and-metadata": titleAgainst("metadata"),
  "title-and-message": titleAgainst("message"),
};

export const racing = storeRule<ThreadShape>({
  id: "THR-03",
  title: "a title update that races a metadata update, or a message, loses neither",
  mistake:
    "The thread is read, changed and written back whole. Write only the fields that were given.",
  needs: ["partialUpdate"],
  cases: {
    "title-and-metadata": onOneHandle(TITLE_RACES["title-and-metadata"]),
    "title-and-message": onOneHandle(TITLE_RACES["title-and-message"]),
  },
});

export async function expectThreads(
  t: ThreadCheck,
  store: ThreadStore,
  query: Parameters<ThreadStore["listThreads"]>[0],
  ids: readonly string[],
  promise: string,
): Promise<void> {
  const { threads, total } = await t.resolves(() => store.listThreads(query), promise);
  t.equal({ ids: idsIn(threads), total }, { ids, total: ids.length }, promise);
}

export const listing = storeRule<ThreadShape>({
  id: "THR-04",
  title:
    "`listThreads` gives exactly the threads that match, in order, and a message moves its thread up",
  mistake: "A filter is ignored or joined by OR, or threads are listed as they were saved.",
  cases: {
    async filters(t) {
      const store = await t.create();
      const made = (
        n: number,
        metadata: Record<string, unknown>,
        resourceId = OWNER,
      ): ReturnType<typeof thread> =>
        thread(`t${n}`, { resourceId, metadata, createdAt: timeOf(-n) });
      const both = { topic: "tea", rank: 2 };
      await saveThreads(
        t,
        store,
        made(0, both),
        made(1, { topic: "tea", rank: 3 }),
        made(2, { topic: "teapot", rank: 2 }),
        made(3, both, "bob"),
        made(4, {}),
      );
      for (const [filter, numbers] of [
        [undefined, [0, 1, 2, 3, 4]],
        [{ resourceId: OWNER }, [0, 1, 2, 4]],
        [{ resourceId: "nobody" }, []],
        [{ metadata: { topic: "tea" } }, [0, 1, 3]],
        [{ resourceId: OWNER, metadata: both }, [0]],
      ] as const) {
        const ids = numbers.map((n) => `t${n}`);
        await expectThreads(
          t,
          store,
          filter ? { filter } : {},
          ids,
          "Exactly the threads that match are listed",
        );
      }
    },
    async order(t) {
      const store = await t.create();
      const times = { b: [2, 5], a: [1, 6], c: [3, 4] } as const;
      for (const [id, [created, updated]] of Object.entries(times)) {
        await saveThreads(
          t,
          store,
          thread(id, { createdAt: timeOf(created), updatedAt: timeOf(updated) }),
        );
      }
      const expectOrder = (
        ids: string,
        orderBy?: Parameters<Store["listThreads"]>[0]["orderBy"],
      ): Promise<void> =>
        expectThreads(
          t,
          store,
          { filter: { resourceId: OWNER }, ...(orderBy && { orderBy }) },
          [...ids],
          "Threads run newest created first, or as ordered",
        );
      await expectOrder("cba");
      await expectOrder("abc", { field: "createdAt", direction: "ASC" });
      await expectOrder("abc", { field: "updatedAt" });
      await expectOrder("cba", { field: "updatedAt", direction: "ASC" });
    },
    "message-moves-thread": {
      mistake: "saveMessages does not set its thread's `updatedAt`.",
      async check(t) {
        const store = await holding(t, [message(0)]);
        await expectTouched(t, store, THREAD, "Saving a message moves its thread's updatedAt on");
        const query = { filter: { resourceId: OWNER }, orderBy: { field: "updatedAt" } } as const;
        await expectThreads(
          t,
          store,
          query,
          [THREAD, OTHER],
          "The thread with the last message is first",
        );
      },
    },
  },
});

export const deleting = storeRule<ThreadShape>({
  id: "THR-12",
  title:
    "deleting a thread removes its messages and observations, and `deleteMessages` exactly those named",
  mistake: "The messages are left behind, or an index still finds them.",
  cases: {
    async thread(t) {
      const store = await holding(t, [message(0), message(1)]);
      await save(t, store, [message(2, { threadId: OTHER })]);
      t.equal(
        (await byId(t, store, [0, 1].map(idOf))).length,
        2,
        "The messages are there at first",
      );
      await t.attempt(() => store.deleteThread({ threadId: "unknown" }));
      await t.resolves(() => store.deleteThread({ threadId: THREAD }), "A thread is deleted");
      t.equal(await getThread(t, store), null, "A deleted thread is gone");
      await expectThreads(
        t,
        store,
        { filter: { resourceId: OWNER } },
        [OTHER],
        "It is no longer listed",
      );
      t.equal(
        idsIn(await byId(t, store, [0, 1, 2].map(idOf))),
        [idOf(2)],
        "Its messages alone are gone",
      );
      await saveThreads(t, store, thread());
      await save(t, store, [message(3)]);
      await expectListed(t, store, {}, [3], "Its id can be used again, and starts empty");
    },
    "after-a-race": {
      tags: ["race"],
      mistake: "A thread's list of messages is read and then dropped whole, with later additions.",
      async check(t) {
        const store = await holding(t);
        const remove = (): Promise<void> => store.deleteThread({ threadId: THREAD });
        const ids: string[] = [];
        const write = (): Promise<unknown> => {
          const next = message(ids.length);
          ids.push(next.id);
          return store.saveMessages({ messages: [next] });
        };
        await removeAmidWrites(t, write, remove);
        await saveThreads(t, store, thread());
        await t.resolves(remove, "A thread is deleted");
        const left = idsIn(await byId(t, store, ids));
        t.equal(left, [], "deleteThread removes what an earlier one that raced writes left");
      },
    },
    observations: clearsObservations,
    messages: {
      needs: ["deleteMessages"],
      mistake: "No ids make no condition, or an unknown one ends the delete.",
      async check(t) {
        const store = await holding(
          t,
          range(4).map((n) => message(n)),
        );
        for (const ids of [[], ["unknown"]]) await t.attempt(() => store.deleteMessages(ids));
        await expectListed(t, store, {}, range(4), "No ids, or unknown ones, remove nothing");
        await t.resolves(
          () => store.deleteMessages([idOf(0), "unknown", idOf(2)]),
          "Messages are deleted",
        );
        const { total } = await expectListed(
          t,
          store,
          {},
          [1, 3],
          "Exactly those named are removed",
        );
        t.equal(
          [total, await byId(t, store, [idOf(0)])],
          [2, []],
          "They are neither counted nor found by id",
        );
      },
    },
  },
});

export const separate = storeRule<ThreadShape>({
  id: "THR-13",
  title: "threads, resources and two stores share nothing, in reads and in deletes",
  mistake: "An id goes into a key pattern unescaped, or is matched as a prefix.",
  cases: {
    async "delete-by-pattern"(t) {
      const store = await t.create();
      for (const [n, [kept, deleted]] of (
        [
          ["ab", "a"],
          ["bx", "b*"],
          ["cx", "c_"],
          ["dx", "d%"],
          ["e:x", "e"],
        ] as const
      ).entries()) {
        const write = async (id: string, number: number): Promise<void> => {
          await store.saveThread({ thread: thread(id) });
          await store.saveMessages({ messages: [message(number, { threadId: id })] });
        };
        const accepted = await t.attempt(() => write(kept, n).then(() => write(deleted, n + 10)));
        if (n === 0) t.ok(accepted.ok, "An id of letters is accepted");
        if (!accepted.ok) continue;
        await t.resolves(() => store.deleteThread({ threadId: deleted }), "A thread is deleted");
        await expectListed(
          t,
          store,
          { threadId: kept },
          [n],
          `Deleting ${deleted} spares the messages of ${kept}`,
        );
      }
    },
    "two-stores": {
      mistake: "Rows are kept in a variable of the module, or the schema or prefix is ignored.",
      async check(t) {
        const [one, other] = [await holding(t, [message(0)]), await t.create()];
        await expectThreads(t, other, {}, [], "A second store starts with no threads");
        t.equal(await byId(t, other, [idOf(0)]), [], "A second store starts with no messages");
        await saveThreads(t, other, thread());
        await other.deleteThread({ threadId: THREAD });
        await expectListed(t, one, {}, [0], "A delete in one store spares the other");
      },
    },
  },
});

export const resources = storeRule<ThreadShape>({
  id: "THR-14",
  title: "`updateResource` creates a resource, keeps working memory exactly, and merges metadata",
  mistake:
    "Empty working memory is taken for none, JSON in it is parsed, or an omitted field is blanked.",
  needs: ["resources"],
  cases: {
    async "updates-in-turn"(t) {
      const store = (await t.create()) as Store;
      const get = (): ReturnType<Store["getResourceById"]> =>
        t.resolves(() => store.getResourceById({ resourceId: OWNER }), "A resource can be read");
      t.equal(await get(), null, "An unknown resource is null");
      for (const [update, workingMemory, metadata] of [
        [{ workingMemory: "# Notes", metadata: { a: 1 } }, "# Notes", { a: 1 }],
        [{ metadata: { b: 2 } }, "# Notes", { a: 1, b: 2 }],
        [{ workingMemory: '{"name": "Ada"}' }, '{"name": "Ada"}', { a: 1, b: 2 }],
        [{ workingMemory: "" }, "", { a: 1, b: 2 }],
      ] as const) {
        await t.resolves(
          () => store.updateResource({ resourceId: OWNER, ...update }),
          "A resource is updated",
        );
        const held = await get();
        t.equal(
          [held?.id, held?.workingMemory, held?.metadata],
          [OWNER, workingMemory, metadata],
          "An update changes what it names alone",
        );
      }
    },
  },
});

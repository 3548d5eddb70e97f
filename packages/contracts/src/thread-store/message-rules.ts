import type { ThreadMessage } from "@portproof/core";
import {
  MANY,
  mapValues,
  onOneHandle,
  onTwoHandles,
  RACERS,
  type Race,
  range,
  storeRule,
  together,
} from "@portproof/probes";
import {
  byId,
  expectFields,
  expectListed,
  expectTouched,
  getThread,
  holding,
  idOf,
  idsIn,
  list,
  message,
  OTHER,
  save,
  saveThreads,
  saying,
  THREAD,
  thread,
  timeOf,
} from "./checks.js";
import type { ThreadShape } from "./shape.js";
import { expectThreads, TITLE_RACES } from "./thread-rules.js";

const TOOL_CALL = {
  type: "tool-invocation",
  toolInvocation: {
    state: "result",
    toolCallId: "call_1",
    toolName: "weather",
    args: { city: "Oslo" },
    result: { rain: false },
  },
};

const batchRace: Race<ThreadShape> = async (t, handle) => {
  await saveThreads(t, handle(0), thread());
  await together((n) => save(t, handle(n), [message(2 * n), message(2 * n + 1)]));
  await expectListed(t, handle(0), {}, range(2 * RACERS), "Concurrent batches lose no message");
};

export const kept = storeRule<ThreadShape>({
  id: "THR-05",
  title: "a message comes back whole, and none is lost from a large batch or from concurrent ones",
  mistake: "A column is left out of a query, or parts other than text are dropped.",
  cases: {
    async fields(t) {
      const parts = [TOOL_CALL, { type: "text", text: '{"a":1}' }];
      const messages = [
        message(0),
        message(1, { content: { format: 2, parts, metadata: { a: [1] } } }),
      ];
      const store = await holding(t, messages);
      expectFields(t, (await list(t, store)).messages, messages, "A listed message is whole");
      for (const one of messages)
        expectFields(t, await byId(t, store, [one.id]), [one], "A message by id is whole");
    },
    "large-batch": {
      tags: ["large"],
      mistake: "A statement has too many parameters, or only the first chunk is saved.",
      async check(t) {
        const store = await holding(
          t,
          range(MANY).map((n) => message(n)),
        );
        await expectListed(
          t,
          store,
          { perPage: false },
          range(MANY),
          "A large batch is kept whole",
        );
      },
    },
    "concurrent-batches": {
      ...onOneHandle(batchRace),
      mistake: "A thread's list is read, added to and written back.",
    },
  },
});

export const savedAgain = storeRule<ThreadShape>({
  id: "THR-10",
  title: "saving an id again leaves one message, with the later content",
  mistake: "A repeat is appended or ignored, or one upsert cannot change a row twice.",
  cases: mapValues(
    {
      "in-a-later-call": [THREAD, 1],
      "in-one-batch": [THREAD, 2],
      "under-another-thread": [OTHER, 1],
    } as const,
    ([threadId, batch]) => ({
      async check(t) {
        const later = message(1, { threadId, content: saying("later") });
        const store = await holding(t, [message(0)]);
        const [first, both] = [message(1), [message(1), later]];
        for (const messages of batch === 1 ? [[first], [later]] : [both])
          await save(t, store, messages);
        const all = await list(t, store, { threadId: [THREAD, OTHER] });
        expectFields(
          t,
          all,
          { messages: [message(0), later], total: 2 },
          "One message is left, as it was saved last",
        );
        await expectListed(
          t,
          store,
          {},
          threadId === THREAD ? [0, 1] : [0],
          "It is in its last thread alone",
        );
      },
    }),
  ),
});

export const edited = storeRule<ThreadShape>({
  id: "THR-11",
  title:
    "`updateMessages` keeps what it does not name, and `listMessagesById` gives exactly the known ones",
  mistake: "Content is replaced where it should be merged, or an unknown id ends the batch.",
  cases: {
    async content(t) {
      const store = await holding(t, [
        message(0, { content: saying("first", { a: 1 }) }),
        message(1),
      ]);
      for (const [content, expected] of [
        [{ metadata: { b: 2 } }, saying("first", { a: 1, b: 2 })],
        [saying("second"), saying("second", { a: 1, b: 2 })],
      ] as const) {
        const messages = [
          { id: "unknown", content },
          { id: idOf(0), content },
        ];
        const answer = await t.resolves(
          () => store.updateMessages({ messages: structuredClone(messages) }),
          "Messages are updated",
        );
        t.equal(idsIn(answer), [idOf(0)], "An unknown id is passed over");
        const due = [message(0, { content: expected }), message(1)];
        expectFields(
          t,
          (await list(t, store)).messages,
          due,
          "An update changes what it names alone",
        );
      }
    },
    async move(t) {
      const store = await holding(t, [message(0), message(1)]);
      await t.resolves(
        () => store.updateMessages({ messages: [{ id: idOf(1), threadId: OTHER }] }),
        "A message is moved",
      );
      await expectListed(t, store, {}, [0], "A moved message has left its thread");
      const { messages } = await list(t, store, { threadId: OTHER });
      expectFields(t, messages, [message(1, { threadId: OTHER })], "It is whole in the other");
    },
    "by-id": {
      mistake: "No ids make no condition, or a miss stays in the answer as null.",
      async check(t) {
        const store = await holding(t, [message(0), message(2)]);
        await save(t, store, [message(4, { threadId: OTHER })]);
        const found = await byId(t, store, [idOf(0), "unknown", idOf(4)]);
        t.equal(idsIn(found), [idOf(4), idOf(0)], "Exactly the known messages are given");
        t.equal(await byId(t, store, []), [], "No ids give no messages");
      },
    },
  },
});

export const handles = storeRule<ThreadShape>({
  id: "THR-15",
  title: "all of this holds across two handles",
  mistake: "A handle keeps a cache or a lock of its own.",
  needs: ["reopen"],
  cases: {
    async "taking-turns"(t) {
      const first = await holding(t);
      const both = [first, await t.reopen(first)] as const;
      for (const n of range(4)) {
        const [writer, reader] = n % 2 === 0 ? both : [both[1], both[0]];
        await save(t, writer, [message(n)]);
        await writer.updateThread({ id: THREAD, title: `Title ${n}`, metadata: {} });
        await expectListed(t, reader, {}, range(n + 1), "Each handle sees the other's messages");
        t.equal(
          (await getThread(t, reader))?.title,
          `Title ${n}`,
          "Each handle sees the other's update",
        );
      }
    },
    ...onTwoHandles({ "concurrent-batches": batchRace }),
    ...mapValues(onTwoHandles(TITLE_RACES), (one) => ({
      ...one,
      needs: ["partialUpdate" as const],
    })),
  },
});

export const strictness = storeRule<ThreadShape>({
  id: "THR-16",
  title:
    "with `strict`, metadata merges atomically, a message keeps its time, and filters tell types apart",
  mistake: "Metadata is merged in the process, not by the backend.",
  needs: ["strict"],
  cases: {
    "racing-metadata": onOneHandle(async (t, handle) => {
      await saveThreads(t, handle(0), thread());
      const update = (n: number): Promise<unknown> =>
        handle(n).updateThread({ id: THREAD, title: "New", metadata: { [`k${n}`]: n } });
      await t.resolves(() => together(update), "Concurrent updates succeed");
      const all = Object.fromEntries(range(RACERS).map((n) => [`k${n}`, n]));
      t.equal((await getThread(t, handle(0)))?.metadata, all, "Racing updates keep every key");
    }),
    "first-time-kept": {
      mistake: "The upsert sets `createdAt` too.",
      async check(t) {
        const store = await holding(t, [message(0)]);
        await save(t, store, [message(0, { createdAt: timeOf(9) })]);
        expectFields(
          t,
          (await list(t, store)).messages,
          [message(0)],
          "A message saved again keeps its first time",
        );
      },
    },
    "each-thread-touched": {
      mistake: "Only the thread of the batch's first message is updated.",
      async check(t) {
        const messages: ThreadMessage[] = [message(0), message(1, { threadId: OTHER })];
        await expectTouched(
          t,
          await holding(t, messages),
          OTHER,
          "A batch moves updatedAt of each of its threads",
        );
      },
    },
    "typed-thread-filter": {
      mistake: "The backend stores true as 1, or compares values as text.",
      async check(t) {
        const store = await t.create();
        const values = [1, true, "1"];
        await saveThreads(
          t,
          store,
          ...values.map((value, n) => thread(`t${n}`, { metadata: { value } })),
        );
        for (const [n, value] of values.entries()) {
          await expectThreads(
            t,
            store,
            { filter: { metadata: { value } } },
            [`t${n}`],
            "A filter matches its own type alone",
          );
        }
      },
    },
  },
});

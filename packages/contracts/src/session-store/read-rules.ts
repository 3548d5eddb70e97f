import type { Check } from "@portproof/kit";
import { inOtherZones, instantOf, MANY, storeRule } from "@portproof/probes";
import { expectStampOfNow, minute, pick, SCOPE, tick } from "../stores/shape.js";
import { eraseCases } from "./erase-cases.js";
import { idsUpTo, listed, loadIds, message, messages } from "./probes.js";
import type { SessionShape } from "./shape.js";

function inOrder(count: number, batch: number) {
  return async (t: Check<SessionShape>): Promise<void> => {
    const store = await t.create();
    const ids = idsUpTo(count);
    for (let from = 0; from < count; from += batch) {
      const { length } = await store.append(
        SCOPE,
        "s1",
        messages(...ids.slice(from, from + batch)),
      );
      t.equal(length, Math.min(count, from + batch), "append returns the session's length");
    }
    t.equal(await loadIds(store, "s1"), ids, "The whole session loads, in append order");
  };
}

export const order = storeRule<SessionShape>({
  id: "SES-01",
  title: "messages load in append order, with their roles, tool calls and content parts",
  mistake: "The order is a timestamp, an id, or a number that sorts as text.",
  cases: {
    "one-batch": inOrder(12, 12),
    "many-calls": inOrder(12, 1),
    "past-100": { tags: ["large"], check: inOrder(130, 110) },
    async "clock-skew"(t) {
      const store = await t.create();
      for (const at of [5, 1, 3])
        await store.append(SCOPE, "s1", [message(`m${at}`, { at: minute(at) })]);
      t.equal(
        await loadIds(store, "s1"),
        ["m5", "m1", "m3"],
        "A message's own time plays no part in the order",
      );
    },
    "tool-use": {
      mistake: "Only role and text have a column, or unknown roles and parts are dropped.",
      async check(t) {
        const store = await t.create();
        const given = [
          message("m1", { role: "system", metadata: { source: "prompt" } }),
          message("m2", {
            content: [
              { type: "text", text: "look" },
              { type: "hologram", depth: 3 },
            ],
          }),
          message("m3", {
            role: "assistant",
            content: null,
            toolCalls: [{ id: "c1", name: "find", arguments: '{"q":1}' }],
          }),
          message("m4", { role: "tool", toolCallId: "c1", content: { rows: [] } }),
        ];
        await t.resolves(
          () => store.append(SCOPE, "s1", structuredClone(given)),
          "These messages are accepted",
        );
        const fields = (one: unknown): unknown =>
          pick(one, ["id", "role", "content", "toolCalls", "toolCallId", "metadata"]);
        t.equal(
          (await store.load(SCOPE, "s1")).map(fields),
          given.map(fields),
          "Messages come back whole",
        );
      },
    },
  },
});

function newest(count: number, lasts: number[]) {
  return async (t: Check<SessionShape>): Promise<void> => {
    const store = await t.create();
    const ids = idsUpTo(count);
    await store.append(SCOPE, "s1", messages(...ids));
    for (const last of lasts) {
      const read = await t.resolves(
        () => loadIds(store, "s1", { last }),
        `last: ${last} is served`,
      );
      t.equal(
        read,
        last ? ids.slice(-last) : [],
        `last: ${last} is the newest ${last}, oldest first`,
      );
    }
    t.equal(await loadIds(store, "s1"), ids, "With no option a load is the whole session");
  };
}

export const windows = storeRule<SessionShape>({
  id: "SES-02",
  title: "`last: n` is the newest n, oldest first; `after` and `limit` page through a session",
  mistake: "The limit takes the oldest, the newest are not turned round, or 0 means everything.",
  cases: {
    last: newest(11, [1, 10, 11, 12, 0]),
    "past-100": {
      tags: ["large"],
      mistake: "A default limit or the backend's page size caps the load.",
      check: newest(102, [101]),
    },
    paging: {
      mistake: "`after` compares ids or timestamps, or includes its own message.",
      async check(t) {
        const store = await t.create();
        const ids = idsUpTo(12);
        await store.append(SCOPE, "s0", messages(...ids.toReversed()));
        await store.append(SCOPE, "s1", messages(...ids));
        for (const from of [0, 5, 10, 12]) {
          const after = from > 0 ? { after: ids[from - 1] } : {};
          t.equal(
            await loadIds(store, "s1", { ...after, limit: 5 }),
            ids.slice(from, from + 5),
            "A page starts just after `after`",
          );
          t.equal(
            await loadIds(store, "s1", after),
            ids.slice(from),
            "`after` alone gives all the rest",
          );
        }
        t.equal(await loadIds(store, "s1", { limit: 0 }), [], "`limit: 0` returns nothing");
      },
    },
    "past-1000": {
      since: 2,
      tags: ["large"],
      mistake: "Only the first or the last page of a long session is looked at.",
      async check(t) {
        const store = await t.create();
        const ids = idsUpTo(MANY + 5);
        for (const part of [ids.slice(0, 600), ids.slice(600)]) {
          await store.append(SCOPE, "s1", messages(...part));
        }
        for (const [options, expected] of [
          [{ last: 2 }, ids.slice(-2)],
          [{ last: 1000 }, ids.slice(-1000)],
          [{ limit: 1000 }, ids.slice(0, 1000)],
          [{ after: ids[0] }, ids.slice(1)],
          [{ after: ids[MANY], limit: 2 }, ids.slice(MANY + 1, MANY + 3)],
        ] as const) {
          const promise = `${JSON.stringify(options)} is served from ${ids.length} messages`;
          t.equal(
            await t.resolves(() => loadIds(store, "s1", options), promise),
            expected,
            promise,
          );
        }
        const append = (): Promise<{ length: number }> =>
          store.append(SCOPE, "s1", messages("next"), { expectedLength: ids.length });
        const { length } = await t.resolves(append, "expectedLength counts every message");
        t.equal(length, ids.length + 1, "append returns the session's length");
      },
    },
  },
});

export const lifecycle = storeRule<SessionShape>({
  id: "SES-06",
  title: "`list` is by latest activity, an empty append creates nothing, and delete is exact",
  mistake: "Delete matches a prefix, or leaves the session's row, its length or its message ids.",
  cases: {
    "empty-append": {
      mistake: "The session's row is written before the messages are looked at.",
      async check(t) {
        const store = await t.create();
        await t.resolves(() => store.append(SCOPE, "s1", []), "An empty append is no error");
        t.equal(await listed(store), [], "An empty append creates no session");
      },
    },
    "latest-activity": {
      mistake: "Sessions are listed by creation, or an append does not move `updatedAt`.",
      async check(t) {
        const store = await t.create();
        for (const [at, sessionId] of ["b", "c", "a", "b"].entries()) {
          await store.append(SCOPE, sessionId, [message(`m${at}`, { at: minute(at) })]);
          await tick(t);
        }
        await store.load(SCOPE, "c");
        t.equal(
          await listed(store),
          [
            ["b", 2],
            ["a", 1],
            ["c", 1],
          ],
          "The session last written to comes first",
        );
        const stamps = (await store.list(SCOPE)).items.map(({ updatedAt }) => updatedAt);
        const falling = stamps
          .slice(1)
          .every((stamp, at) => instantOf(stamp) < instantOf(stamps[at]));
        t.ok(falling, "updatedAt follows the activity", {
          expected: "ISO 8601 times, the latest first",
          actual: stamps,
        });
      },
    },
    async delete(t) {
      const store = await t.create();
      const others = ["s_10", "s_1:a", "s_1/a", "S_1", "s-1"];
      for (const id of ["s_1", ...others]) await store.append(SCOPE, id, messages("m1", "m2"));
      for (const id of ["s_1", "s_1", "unknown"])
        await t.resolves(() => store.delete(SCOPE, id), "Delete is never an error");
      t.equal(await loadIds(store, "s_1"), [], "A deleted session is empty");
      t.equal(
        (await listed(store)).map(([id]) => id).sort(),
        others.toSorted(),
        "It alone has left the list",
      );
      for (const id of others) t.equal(await loadIds(store, id), ["m1", "m2"], `${id} is spared`);
      await t.resolves(
        () => store.append(SCOPE, "s_1", messages("m2"), { expectedLength: 0 }),
        "The id can be used again, from length 0",
      );
      t.equal(await loadIds(store, "s_1"), ["m2"], "So can its message ids");
    },
    "delete-long": {
      tags: ["large"],
      mistake: "What to remove is listed under a default limit.",
      async check(t) {
        const store = await t.create();
        await store.append(SCOPE, "s1", messages(...idsUpTo(130)));
        await store.delete(SCOPE, "s1");
        t.equal(await loadIds(store, "s1"), [], "A long session is deleted whole");
      },
    },
    "updated-at": {
      since: 2,
      mistake: "`updatedAt` is the message's own time, or is stored without a zone.",
      check: (t) =>
        inOtherZones(t, async () => {
          const store = await t.create();
          await expectStampOfNow(t, "updatedAt", async () => {
            await store.append(SCOPE, "s1", messages("m1"));
            return (await store.list(SCOPE)).items[0]?.updatedAt;
          });
        }),
    },
    "no-activity": {
      since: 2,
      mistake: "The session's row is touched before it is known whether a message will be added.",
      async check(t) {
        const store = await t.create();
        await store.append(SCOPE, "s1", messages("m1", "m2"));
        const { items } = structuredClone(await store.list(SCOPE));
        await tick(t);
        for (const [what, batch, options] of [
          ["A replay", messages("m1"), {}],
          ["An empty append", [], {}],
          ["A conflict", messages("m3"), { expectedLength: 1 }],
        ] as const) {
          const reply = await t.attempt(() => store.append(SCOPE, "s1", batch, options));
          if (reply.ok) t.equal(reply.value.length, 2, `${what} returns the session's length`);
          t.equal((await store.list(SCOPE)).items, items, `${what} leaves the list as it was`);
        }
      },
    },
    ...eraseCases,
  },
});

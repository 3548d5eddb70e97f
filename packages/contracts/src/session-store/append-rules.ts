import {
  onOneHandle,
  RACERS,
  type Race,
  ROUNDS,
  range,
  soleWinner,
  storeRule,
  together,
} from "@portproof/probes";
import { SCOPE } from "../stores/shape.js";
import { listed, loadIds, message, messages } from "./probes.js";
import type { SessionShape } from "./shape.js";

const batchOf = (racer: number): string[] => ["c", "a", "b"].map((part) => `${racer}${part}`);

export const races = {
  async "concurrent-appends"(t, handle) {
    for (const round of ROUNDS) {
      const id = `s${round}`;
      const earlier = round === 1 ? ["earlier"] : [];
      if (earlier.length > 0) await handle(0).append(SCOPE, id, messages(...earlier));
      await t.resolves(
        () => together((n) => handle(n).append(SCOPE, id, messages(...batchOf(n)))),
        "Concurrent appends succeed",
      );
      const ids = await loadIds(handle(0), id);
      const arrival = range(RACERS).sort((a, b) => ids.indexOf(`${a}c`) - ids.indexOf(`${b}c`));
      t.equal(ids, [...earlier, ...arrival.flatMap(batchOf)], "Every batch is there, in one piece");
      t.equal(
        new Map(await listed(handle(0))).get(id),
        ids.length,
        "The listed length counts them all",
      );
    }
  },
  async "concurrent-replays"(t, handle) {
    for (const round of ROUNDS) {
      await t.resolves(
        () => together((n) => handle(n).append(SCOPE, `s${round}`, messages("m1", "m2"))),
        "Concurrent replays succeed",
      );
      t.equal(await loadIds(handle(0), `s${round}`), ["m1", "m2"], "Each message is stored once");
    }
  },
  async "concurrent-expected-length"(t, handle) {
    const held: string[] = [];
    for (const round of ROUNDS) {
      const options = { expectedLength: held.length };
      const batch = (n: number): string[] => batchOf(round * RACERS + n);
      const append = (n: number): Promise<unknown> =>
        handle(n).append(SCOPE, "s1", messages(...batch(n)), options);
      held.push(...batch(await soleWinner(t, append, "conflict")));
      t.equal(await loadIds(handle(0), "s1"), held, "Only the winner has written");
    }
  },
} satisfies Record<string, Race<SessionShape>>;

export const concurrent = storeRule<SessionShape>({
  id: "SES-03",
  title: "concurrent appends lose nothing, and each batch stays contiguous",
  mistake: "The session is read and written back with no lock, or a batch is written row by row.",
  cases: { batches: onOneHandle(races["concurrent-appends"]) },
});

export const replays = storeRule<SessionShape>({
  id: "SES-04",
  title: "a message id is stored once; equal content under two ids is two messages",
  mistake: "Ids are not checked, or a known id fails, moves or drops the rest of its batch.",
  cases: {
    async "known-ids"(t) {
      const store = await t.create();
      const steps = [
        ["ab", "ab"],
        ["ab", "ab"],
        ["a", "ab"],
        ["bc", "abc"],
        ["dda", "abcd"],
      ] as const;
      for (const [batch, expected] of steps) {
        const { length } = await t.resolves(
          () => store.append(SCOPE, "s1", messages(...batch)),
          "A known id is no error",
        );
        t.equal(
          await loadIds(store, "s1"),
          [...expected],
          "Each id is there once, where it first came",
        );
        t.equal(
          [length, await listed(store)],
          [expected.length, [["s1", expected.length]]],
          "The length counts each id once",
        );
      }
    },
    "other-session": {
      mistake: "Message ids are unique over the table, not within a session.",
      async check(t) {
        const store = await t.create();
        for (const id of ["s1", "s2"])
          await t.resolves(
            () => store.append(SCOPE, id, messages("m1")),
            "Two sessions can use one id",
          );
        t.equal(
          [await loadIds(store, "s1"), await loadIds(store, "s2")],
          [["m1"], ["m1"]],
          "Both keep their message",
        );
      },
    },
    concurrent: onOneHandle(races["concurrent-replays"]),
    "twice-in-a-batch": {
      since: 2,
      mistake: "A batch goes through a map by id, where the last of two messages wins.",
      async check(t) {
        const store = await t.create();
        const batch = [message("a"), message("b"), message("a", { content: "other" })];
        await t.resolves(() => store.append(SCOPE, "s1", batch), "A batch may repeat an id");
        const held = (await store.load(SCOPE, "s1")).map(({ id, content }) => `${id} ${content}`);
        t.equal(held, ["a hello", "b hello"], "The first message under an id stands");
      },
    },
  },
});

export const expectedLength = storeRule<SessionShape>({
  id: "SES-05",
  title: "with `expectedLength` one writer wins, the rest get `conflict`, and a retry is a replay",
  mistake: "The length is checked in a step of its own, or 0 is taken for no expectation.",
  cases: {
    concurrent: onOneHandle(races["concurrent-expected-length"]),
    async mismatch(t) {
      const store = await t.create();
      const refused = (expectedLength: number, ...ids: string[]): Promise<unknown> =>
        t.rejects(
          () => store.append(SCOPE, "s1", messages(...ids), { expectedLength }),
          "conflict",
          `The session's length is not ${expectedLength}`,
        );
      await refused(1, "x");
      t.equal(await listed(store), [], "A conflict creates no session");
      await store.append(SCOPE, "s1", messages("a", "b"));
      for (const length of [0, 1, 3]) await refused(length, "x");
      await refused(0, "a", "x");
      t.equal(await loadIds(store, "s1"), ["a", "b"], "A conflict writes nothing");
    },
    retry: {
      mistake: "The length is checked before the ids are.",
      async check(t) {
        const store = await t.create();
        const first = (): Promise<unknown> =>
          store.append(SCOPE, "s1", messages("a", "b"), { expectedLength: 0 });
        await first();
        await t.resolves(first, "A retry of the winning append is no conflict");
        await t.resolves(
          () => store.append(SCOPE, "s1", messages("c"), { expectedLength: 2 }),
          "The right length is accepted",
        );
        await t.resolves(first, "Nor is a retry after later appends");
        t.equal(await loadIds(store, "s1"), ["a", "b", "c"], "A retry adds nothing");
      },
    },
    "empty-batch": {
      since: 2,
      mistake: "An empty batch returns early, before the length is checked or read.",
      async check(t) {
        const store = await t.create();
        await store.append(SCOPE, "s1", messages("a"));
        const append = (expectedLength: number) => () =>
          store.append(SCOPE, "s1", [], { expectedLength });
        await t.rejects(append(2), "conflict", "An empty batch is no replay");
        t.equal((await append(1)()).length, 1, "An empty batch gives the session's length");
      },
    },
    "after-a-conflict": {
      since: 2,
      mistake: "Ids are noted as seen before the length is checked, so the retry is dropped.",
      async check(t) {
        const store = await t.create();
        await store.append(SCOPE, "s1", messages("a"));
        const append = (expectedLength: number) => () =>
          store.append(SCOPE, "s1", messages("b", "a", "c"), { expectedLength });
        await t.rejects(append(3), "conflict", "The session's length is not 3");
        await t.resolves(append(1), "The same batch is accepted at the right length");
        t.equal(await loadIds(store, "s1"), ["a", "b", "c"], "Its new messages are added");
      },
    },
  },
});

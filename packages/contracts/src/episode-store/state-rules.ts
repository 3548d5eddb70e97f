import type { EpisodeStore } from "@portproof/core";
import type { Check } from "@portproof/kit";
import {
  instantOf,
  onOneHandle,
  RACERS,
  type Race,
  ROUNDS,
  range,
  storeRule,
  together,
} from "@portproof/probes";
import { minute, OTHER_ORG, OTHER_USER, pick, SCOPE } from "../stores/shape.js";
import { AMPLE, appendAll, episode, summaries } from "./probes.js";
import type { EpisodeShape } from "./shape.js";

async function expectTombstone(
  t: Check<EpisodeShape>,
  store: EpisodeStore,
  id: string,
  summary: string,
): Promise<void> {
  const got = await store.get(SCOPE, id);
  t.equal(
    pick(got, ["id", "state"]),
    { id, state: "tombstoned" },
    "get gives the id and the fact of removal",
  );
  const reads = [
    got,
    await summaries(store, { includeArchived: true }),
    await summaries(store, { text: summary }),
  ];
  t.ok(!JSON.stringify(reads).includes(summary), "A tombstone's content is in no read", {
    expected: `no "${summary}"`,
    actual: reads,
  });
}

export const races = {
  async "concurrent-appends"(t, handle) {
    for (const round of ROUNDS) {
      const replies = await t.resolves(
        () => together((n) => handle(n).append(SCOPE, episode({ at: minute(round) }))),
        "Concurrent appends succeed",
      );
      t.equal(new Set(replies.map(({ id }) => id)).size, 1, "Every caller gets the same id");
      t.equal((await summaries(handle(0))).length, round + 1, "They yield one episode");
    }
  },
  async "concurrent-tombstone"(t, handle) {
    for (const round of ROUNDS) {
      const given = episode({ summary: `secret ${round}` });
      const { id } = await handle(0).append(SCOPE, given);
      const write = (n: number): Promise<unknown> => {
        if (n === RACERS - 1 - 3 * round) return handle(n).tombstone(SCOPE, [id]);
        return t.attempt<unknown>(() =>
          n % 3 === 2 ? handle(n).append(SCOPE, given) : handle(n).archive(SCOPE, [id]),
        );
      };
      await together(write);
      await expectTombstone(t, handle(0), id, given.summary);
    }
  },
} satisfies Record<string, Race<EpisodeShape>>;

export const identity = storeRule<EpisodeShape>({
  id: "EPI-01",
  title: "an id follows from the scope and the content, so a replay yields one episode",
  mistake: "The id is random, counted, or depends on key order. Core's episodeId() makes one.",
  cases: {
    async replay(t) {
      const [store, fresh] = [await t.create(), await t.create()];
      const { id } = await store.append(SCOPE, episode());
      t.ok(typeof id === "string" && id !== "", "append returns an id", {
        expected: "text",
        actual: id,
      });
      t.clock.advance(60_000);
      const { summary, importance, kind, at } = episode();
      const again = await t.resolves(
        () => store.append(SCOPE, { summary, importance, kind, at }),
        "A replay is no error",
      );
      t.equal(
        [again.id, await summaries(store)],
        [id, [summary]],
        "A replay gives the same id, and one episode",
      );
      await fresh.append(SCOPE, episode({ summary: "something else" }));
      t.equal((await fresh.append(SCOPE, episode())).id, id, "Another store gives the same id");
    },
    "same-instant": {
      mistake: "The id is made from the text of `at`, not from its instant.",
      async check(t) {
        const [utc, offset] = await appendAll(await t.create(), [
          {},
          { at: "2024-03-01T14:00:00+02:00" },
        ]);
        t.equal(offset, utc, "Two spellings of one instant are the same content");
      },
    },
    "other-content": {
      mistake:
        "The id leaves out a field, the end of the summary or the scope, or joins fields loosely.",
      async check(t) {
        const store = await t.create();
        const long = "word ".repeat(300);
        const ids = await appendAll(store, [
          {},
          { at: "2024-03-01T12:00:00.001Z" },
          { kind: "task" },
          { importance: 0.501 },
          { sessionId: "s1" },
          { sessionId: "s2" },
          ...["ada booked a train", `${long}a`, `${long}b`].map((summary) => ({ summary })),
          ...["", ":", "|"].flatMap((mark) => [
            { kind: `a${mark}b`, summary: "c" },
            { kind: "a", summary: `b${mark}c` },
          ]),
        ]);
        t.equal(
          (await summaries(store)).length,
          ids.length,
          "Episodes that differ in any field are all kept",
        );
        for (const scope of [OTHER_USER, OTHER_ORG])
          ids.push(...(await appendAll(store, [{}], scope)));
        t.equal(new Set(ids).size, ids.length, "Other content, or another scope, gives another id");
      },
    },
    concurrent: {
      ...onOneHandle(races["concurrent-appends"]),
      mistake: "It looks for the episode and then inserts it.",
    },
  },
});

export const states = storeRule<EpisodeShape>({
  id: "EPI-02",
  title: "active, archived, tombstoned and never-existed are told apart",
  mistake:
    "Archiving and removal share one flag, or a tombstone is a deleted row or keeps its content.",
  cases: {
    "whole-episode": {
      mistake: "A field has no column, an absent one comes back as null, or a number is rounded.",
      async check(t) {
        const store = await t.create();
        for (const given of [
          episode({ sessionId: "s1", importance: 0.123456789 }),
          episode({ at: minute(1), importance: 0 }),
        ]) {
          const { id } = await store.append(SCOPE, { ...given });
          for (const read of [
            await store.get(SCOPE, id),
            (await store.query(SCOPE, { budget: AMPLE })).items[0],
          ]) {
            const fields = pick(read, [
              "id",
              "state",
              "kind",
              "summary",
              "importance",
              "sessionId",
            ]) as object;
            t.equal(
              { ...fields, at: instantOf(Object(read).at) },
              { ...given, id, state: "active", at: instantOf(given.at) },
              "An active episode comes back whole",
            );
          }
        }
      },
    },
    async archived(t) {
      const store = await t.create();
      const [id = ""] = await appendAll(store, [
        { summary: "old walrus" },
        { summary: "new walrus", at: minute(1) },
      ]);
      t.equal(await store.archive(SCOPE, [id]), 1, "archive counts the episode");
      t.equal(
        pick(await store.get(SCOPE, id), ["state", "summary"]),
        { state: "archived", summary: "old walrus" },
        "get gives an archived episode with its content",
      );
      for (const query of [{}, { text: "walrus" }, { includeArchived: false }])
        t.equal(await summaries(store, query), ["new walrus"], "Queries leave it out");
      const { items } = await store.query(SCOPE, { budget: AMPLE, includeArchived: true });
      t.equal(
        items.map(({ state }) => state),
        ["active", "archived"],
        "Unless it is asked for",
      );
    },
    "bare-tombstone": {
      since: 2,
      mistake: "The summary is blanked, and the rest of the row stays.",
      async check(t) {
        const store = await t.create();
        const given = episode({ sessionId: "s1" });
        const { id } = await store.append(SCOPE, given);
        await store.tombstone(SCOPE, [id]);
        const got = Object(await store.get(SCOPE, id));
        const kept = Object.entries(given).filter(([field, value]) =>
          field === "at" ? instantOf(got.at) === instantOf(value) : got[field] === value,
        );
        t.equal(kept, [], "Of a tombstone, only the id and the state are left");
      },
    },
    async tombstoned(t) {
      const store = await t.create();
      const [active = "", archived = ""] = await appendAll(store, [
        { summary: "walrus" },
        { summary: "heron" },
        { summary: "otter" },
      ]);
      await store.archive(SCOPE, [archived]);
      t.equal(
        await store.tombstone(SCOPE, [active, archived]),
        2,
        "tombstone counts both episodes",
      );
      await expectTombstone(t, store, active, "walrus");
      await expectTombstone(t, store, archived, "heron");
      t.equal(
        await summaries(store, { includeArchived: true }),
        ["otter"],
        "Queries list no tombstone",
      );
    },
    "never-existed": {
      mistake: "An unknown id gets a row, or an empty list is taken for no condition.",
      async check(t) {
        const store = await t.create();
        const [unknown = ""] = await appendAll(await t.create(), [{ summary: "elsewhere" }]);
        await appendAll(store, [{ summary: "kept" }]);
        for (const method of ["archive", "tombstone"] as const) {
          for (const ids of [[unknown], []])
            t.equal(
              await t.resolves(() => store[method](SCOPE, ids), `${method} is no error`),
              0,
              `${method} changes nothing`,
            );
        }
        t.equal(
          (await store.get(SCOPE, unknown)) ?? undefined,
          undefined,
          "What never existed is no tombstone",
        );
        t.equal(await summaries(store), ["kept"], "Other episodes stay active");
      },
    },
    counts: {
      since: 2,
      mistake: "The count is that of the ids, of the rows that match, or of the last chunk.",
      async check(t) {
        const store = await t.create();
        const ids = await appendAll(
          store,
          range(130).map((n) => ({ summary: `e${n}` })),
        );
        const [first = "", ...rest] = ids;
        const counts = [
          await store.archive(SCOPE, [first, "unknown", first]),
          await store.archive(SCOPE, ids),
          await store.tombstone(SCOPE, [...rest, ...rest]),
          await store.tombstone(SCOPE, ids),
        ];
        t.equal(counts, [1, 129, 129, 1], "Each call counts the episodes whose state it changed");
      },
    },
  },
});

export const finality = storeRule<EpisodeShape>({
  id: "EPI-03",
  title: "a tombstone is final, and a replayed append does not un-archive",
  mistake: "append is an upsert, or archive does not look at the state.",
  cases: {
    async tombstone(t) {
      const store = await t.create();
      const { id } = await store.append(SCOPE, episode());
      await store.tombstone(SCOPE, [id]);
      for (const call of [() => store.append(SCOPE, episode()), () => store.archive(SCOPE, [id])]) {
        await t.attempt<unknown>(call);
        await expectTombstone(t, store, id, episode().summary);
      }
    },
    async archive(t) {
      const store = await t.create();
      const { id } = await store.append(SCOPE, episode());
      await store.archive(SCOPE, [id]);
      await store.append(SCOPE, episode());
      t.equal(
        [(await store.get(SCOPE, id))?.state, await summaries(store)],
        ["archived", []],
        "A replay leaves it archived",
      );
    },
    concurrent: {
      ...onOneHandle(races["concurrent-tombstone"]),
      mistake: "archive reads the row and writes it back, over a tombstone.",
    },
  },
});

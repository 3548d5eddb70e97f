import type { StoredJson } from "@portproof/core";
import {
  MANY,
  onOneHandle,
  RACERS,
  type Race,
  ROUNDS,
  range,
  storeRule,
  textOfLength,
  together,
} from "@portproof/probes";
import { minute, SCOPE } from "../stores/shape.js";
import { current, currentFacts, outcomes, seen, versions } from "./probes.js";
import type { ProfileShape } from "./shape.js";

const from = (...sourceEpisodeIds: string[]): { sourceEpisodeIds: string[] } => ({
  sourceEpisodeIds,
});

export const races = {
  async "concurrent-values"(t, handle) {
    for (const round of ROUNDS) {
      const key = `key${round}`;
      await t.resolves(
        () => together((n) => handle(n).observe(SCOPE, [seen(n, 0.5, { key })])),
        "Concurrent observations succeed",
      );
      const { items } = await handle(0).history(SCOPE, key);
      t.equal(
        items.map(({ state }) => state),
        [...Array(RACERS - 1).fill("superseded"), "current"],
        "Each value superseded the one before",
      );
      t.equal((await currentFacts(handle(0))).length, round + 1, "A key has one current fact");
    }
  },
  async "concurrent-replays"(t, handle) {
    for (const round of ROUNDS) {
      const replies = await t.resolves(
        () => together((n) => outcomes(handle(n), seen("Porto", 0.5, { key: `key${round}` }))),
        "Concurrent replays succeed",
      );
      t.equal(
        replies.flat().sort(),
        ["created", ...Array(RACERS - 1).fill("replayed")],
        "One creates the fact, and the rest are replays",
      );
    }
  },
  async "concurrent-sources"(t, handle) {
    const sources: string[] = [];
    for (const round of ROUNDS) {
      await together((n) =>
        handle(n).observe(SCOPE, [seen("Porto", (8 - n) / 8, from(`e${round}${n}`))]),
      );
      sources.push(...range(RACERS).map((n) => `e${round}${n}`));
      t.equal(
        await current(handle(0)),
        [["Porto", 1, sources]],
        "No source, and not the highest confidence, is lost",
      );
    }
  },
} satisfies Record<string, Race<ProfileShape>>;

export const oneCurrent = storeRule<ProfileShape>({
  id: "PRO-01",
  title: "a key has at most one current fact, and a replayed observation changes nothing",
  mistake:
    "A replay is looked for among current facts only, or its confidence or the order of its sources counts.",
  cases: {
    async replay(t) {
      const store = await t.create();
      const first = seen("Porto", 0.5, from("e1", "e2"));
      const respelt = {
        ...first,
        confidence: 0.9,
        at: "2024-03-01T14:00:00+02:00",
        ...from("e2", "e1"),
      };
      t.equal(
        await outcomes(store, first, first, respelt),
        ["created", "replayed", "replayed"],
        "Key, value, instant and sources make a replay",
      );
      t.equal(await current(store), [["Porto", 0.5, ["e1", "e2"]]], "A replay changes nothing");
    },
    async "replay-after-supersession"(t) {
      const store = await t.create();
      const earlier = [seen("Porto"), seen("Porto", 0.5, from("e2")), seen("Faro", 0.1)];
      await outcomes(store, ...earlier, seen("Lisbon"));
      t.equal(
        await outcomes(store, ...earlier),
        ["replayed", "replayed", "replayed"],
        "What created, reinforced or was rejected is a replay later",
      );
      t.equal(
        await versions(store),
        [
          ["superseded", "Porto"],
          ["current", "Lisbon"],
        ],
        "The old value does not come back",
      );
    },
    "not-a-replay": {
      mistake: "An observation is known by less than its key, value, time and sources.",
      async check(t) {
        const store = await t.create();
        const others = [
          seen("Porto", 0.5, { at: minute(1) }),
          seen("Porto", 0.5, from("e2")),
          seen("Porto", 0.5, { key: "City" }),
          seen("Faro"),
        ];
        t.equal(
          await outcomes(store, seen("Porto"), ...others),
          ["created", "reinforced", "reinforced", "created", "superseded"],
          "Each of these is new",
        );
      },
    },
    "one-batch": {
      mistake: "A batch is judged against the state before it, not in order.",
      async check(t) {
        const store = await t.create();
        const batch = [seen("Porto"), seen("Lisbon", 0.8), seen("Porto"), seen("Faro", 0.6)];
        const results = await t.resolves(
          () => store.observe(SCOPE, batch),
          "A batch may repeat a key",
        );
        t.equal(
          results.map(({ outcome }) => outcome),
          ["created", "superseded", "replayed", "rejected"],
          "A batch applies in order",
        );
        t.equal(await current(store), [["Lisbon", 0.8, ["e1"]]], "The key has one current fact");
      },
    },
    concurrent: {
      ...onOneHandle(races["concurrent-values"]),
      mistake: "The current fact is read and then written with no lock.",
    },
    "concurrent-replays": {
      ...onOneHandle(races["concurrent-replays"]),
      mistake: "The replay check is a step of its own.",
    },
    "mixed-batch": {
      since: 2,
      mistake: "A batch is sorted or grouped by key, or a source that is named twice counts twice.",
      async check(t) {
        const store = await t.create();
        const batch = [seen(1), seen(1, 0.5, { key: "age" }), seen(1, 0.5, from("e1", "e1"))];
        t.equal(
          (await store.observe(SCOPE, batch)).map(({ key, outcome }) => `${key} ${outcome}`),
          ["city created", "age created", "city replayed"],
          "Each result is in its observation's place, and sources are a set",
        );
      },
    },
    "nearly-a-replay": {
      since: 2,
      mistake: "What a replay is known by is joined, rounded to seconds, or cut short.",
      async check(t) {
        const store = await t.create();
        const long = textOfLength(2000);
        for (const [differs, ...pair] of [
          ["time", {}, { at: "2024-03-01T12:00:00.001Z" }],
          ["sources", from("a", "b"), from("a,b")],
          ["last source", from("a", "b"), from("a", "c")],
          ["value", { value: `${long}1` }, { value: `${long}2` }],
          ["inner value", { value: { a: { b: 1 } } }, { value: { a: { b: 2 } } }],
        ] as const) {
          const both = pair.map((fields) => seen("Porto", 0.5, { key: differs, ...fields }));
          const [, second] = await outcomes(store, ...both);
          t.ok(second !== "replayed", `An observation that differs in its ${differs} is no replay`);
        }
      },
    },
  },
});

export const reinforces = storeRule<ProfileShape>({
  id: "PRO-02",
  title: "the same value reinforces: the higher confidence, united sources, no new version",
  mistake: "Confidence is replaced, added or averaged, or the sources are replaced or repeated.",
  cases: {
    async "higher-and-lower"(t) {
      const store = await t.create();
      await outcomes(store, seen("Porto"));
      t.equal(
        await outcomes(store, seen("Porto", 0.7, from("e1", "e2")), seen("Porto", 0.2, from("e3"))),
        ["reinforced", "reinforced"],
        "The same value reinforces, at any confidence",
      );
      t.equal(
        await current(store),
        [["Porto", 0.7, ["e1", "e2", "e3"]]],
        "The higher confidence stands, with every source once",
      );
      t.equal(await versions(store), [["current", "Porto"]], "There is no new version");
    },
    "json-equality": {
      mistake: "Values are compared by reference, as JSON text, by their keys alone, or loosely.",
      async check(t) {
        const values = [
          { a: 1, b: [{ c: 2, d: 3 }] },
          { b: [{ d: 3, c: 2 }], a: 1 },
          { a: 1, b: [{ c: 2, d: 4 }] },
          [1, 2],
          [2, 1],
          1,
          "1",
          "a",
          "A",
        ];
        const results = await outcomes(
          await t.create(),
          ...values.map((value, at) => seen(value, 0.5, { at: minute(at) })),
        );
        t.equal(
          results,
          ["created", "reinforced", ...Array(7).fill("superseded")],
          "Values are the same if they are equal as JSON, in any key order",
        );
      },
    },
    concurrent: {
      ...onOneHandle(races["concurrent-sources"]),
      mistake: "The sources are read, extended and written back with no lock.",
    },
    "part-of-a-value": {
      since: 2,
      mistake: "Values are compared by containment, or by the keys of one of the two.",
      async check(t) {
        const values: StoredJson[] = [{ a: 1 }, { a: 1, b: 2 }, { b: 2 }];
        t.equal(
          await outcomes(await t.create(), ...values.map((value) => seen(value))),
          ["created", "superseded", "superseded"],
          "A value with a field more or less is another value",
        );
      },
    },
    "many-sources": {
      since: 2,
      tags: ["large"],
      mistake:
        "A fact keeps only its first or last few sources, or the index misses the later ones.",
      async check(t) {
        const store = await t.create();
        const sources = range(MANY).map((n) => `e${n}`);
        for (let at = 0; at < MANY; at += 205) {
          await outcomes(store, seen("Porto", 0.5, from(...sources.slice(at, at + 205))));
        }
        t.equal(await current(store), [["Porto", 0.5, sources.toSorted()]], "Every source is kept");
        const count = await store.invalidateBySource(SCOPE, sources.slice(-2));
        t.equal(count, 1, "A version is counted once, however many of its sources are named");
      },
    },
    "moves-up": {
      since: 2,
      mistake: "The order of `get` is that of the confidence with which a fact was created.",
      async check(t) {
        const store = await t.create();
        await outcomes(store, seen("Porto", 0.2), seen("tea", 0.5, { key: "drink" }));
        await currentFacts(store);
        await outcomes(store, seen("Porto", 0.9, from("e2")));
        const { items } = await store.get(SCOPE, { budget: { items: 1, characters: 100 } });
        t.equal(items[0]?.value, "Porto", "A reinforced fact ranks by its new confidence");
      },
    },
  },
});

export const supersedes = storeRule<ProfileShape>({
  id: "PRO-03",
  title: "another value at equal or higher confidence supersedes, and history links the two",
  mistake: "The comparison is strict or by time, or the old fact is overwritten or not linked.",
  cases: {
    async "equal-and-higher"(t) {
      const store = await t.create();
      // 0.1 is not exact as a 32-bit float, where it would compare as higher than itself.
      const steps = [
        seen("Porto", 0.1),
        seen("Lisbon", 0.1, from("e2")),
        seen("Porto", 0.9, { at: minute(-1), ...from("e3") }),
      ];
      t.equal(
        await outcomes(store, ...steps),
        ["created", "superseded", "superseded"],
        "Equal confidence is enough, and time plays no part",
      );
      t.equal(
        await current(store),
        [["Porto", 0.9, ["e3"]]],
        "The new fact has its own confidence and sources",
      );
      t.equal(
        await versions(store),
        [
          ["superseded", "Porto"],
          ["superseded", "Lisbon"],
          ["current", "Porto"],
        ],
        "History keeps every version, oldest first",
      );
      const { items } = await store.history(SCOPE, "city");
      t.equal(
        new Set(items.map(({ version }) => version)).size,
        3,
        "Each version has a number of its own",
      );
      t.equal(
        items.map((one) => one.supersededBy ?? undefined),
        [items[1]?.version, items[2]?.version, undefined],
        "Each old fact names its successor",
      );
    },
    "equal-fractions": {
      since: 2,
      mistake: "The stored confidence is rounded, as to 15 digits, and so beats its own equal.",
      async check(t) {
        for (const confidence of [2 / 3, 1 / 3, 0.1 + 0.2, 1 - 2 ** -53, 0]) {
          const store = await t.create();
          await outcomes(store, seen("Oslo", confidence), seen("Rome", confidence));
          const promise = `Rome supersedes Oslo, both at confidence ${confidence}`;
          t.equal((await currentFacts(store))[0]?.value, "Rome", promise);
        }
      },
    },
  },
});

export const rejects = storeRule<ProfileShape>({
  id: "PRO-04",
  title: "another value at lower confidence is rejected, and the result says so",
  mistake: "The last write wins, or the rejection is thrown, hidden or leaves its sources behind.",
  cases: {
    async lower(t) {
      const store = await t.create();
      await outcomes(store, seen("Porto", 0.3), seen("Porto", 0.8, { at: minute(1) }));
      const batch = [
        seen("Faro", 0.799, { at: minute(9), ...from("e2") }),
        seen("Braga", 0),
        seen("tea", 0, { key: "drink" }),
      ];
      const results = await t.resolves(
        () => store.observe(SCOPE, batch),
        "A rejection is a result, not an error",
      );
      t.equal(
        results.map(({ key, outcome }) => [key, outcome]),
        [
          ["city", "rejected"],
          ["city", "rejected"],
          ["drink", "created"],
        ],
        "The result reports each conflict",
      );
      t.equal(
        await current(store),
        [
          ["Porto", 0.8, ["e1"]],
          ["tea", 0, ["e1"]],
        ],
        "The current fact stands as it was",
      );
      t.equal(await versions(store), [["current", "Porto"]], "A rejected value is no version");
    },
    "barely-lower": {
      since: 2,
      mistake: "Confidences are rounded, or compared with a tolerance.",
      async check(t) {
        const results = await outcomes(
          await t.create(),
          seen("Oslo", 0.1 + 0.2),
          seen("Rome", 0.3),
        );
        t.equal(results, ["created", "rejected"], "0.3 is lower than 0.30000000000000004");
      },
    },
  },
});

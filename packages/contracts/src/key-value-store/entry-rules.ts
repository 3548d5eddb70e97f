import type { KeyValueEntry } from "@portproof/core";
import { type CaseDefinition, rule } from "@portproof/kit";
import {
  mapValues,
  onOneHandle,
  onTwoHandles,
  RACERS,
  type Race,
  ROUNDS,
  range,
  together,
} from "@portproof/probes";
import {
  asValue,
  byBothRoutes,
  entry,
  expectHeld,
  inBatches,
  manyKeys,
  missing,
  textOf,
  writers,
} from "./routes.js";
import { type KeyValueCheck, type KeyValueShape, valuesOf } from "./shape.js";

function comeBack(
  name: string,
  values: (t: KeyValueCheck) => unknown[],
  conditions?: Parameters<typeof byBothRoutes>[2],
): ReturnType<typeof byBothRoutes> {
  return byBothRoutes(
    name,
    async (t, store, writer) => {
      const entries = values(t).map((value, n) => ({ key: `k${n}`, value }));
      await writer.set(store, entries);
      await expectHeld(t, store, entries, "as it was written", ["getMany", "get", "entries"]);
    },
    conditions,
  );
}

const bytes = (length: number): Uint8Array => new Uint8Array(length).map((_, at) => at + (at >> 8));

export const whole = rule<KeyValueShape>({
  id: "KVS-01",
  title: "a value comes back whole",
  mistake: "A falsy value is taken for a miss, or text is parsed for how it looks.",
  cases: {
    ...comeBack("text", (t) =>
      ["", "123", ":a", "::", ":base64:AA==", "'\""].map((text) => asValue(t, text)),
    ),
    ...comeBack(
      "json",
      () => [0, false, null, [[], { a: [null] }], { value: 1, expires: 1 }, { ":a": ":b" }],
      {
        needs: [valuesOf("json")],
      },
    ),
    ...comeBack("bytes", () => [bytes(256), bytes(0), Uint8Array.of(0xef, 0xbb, 0xbf, 0x61)], {
      needs: [valuesOf("bytes")],
      mistake: "Bytes are decoded as UTF-8, or none are taken for a miss.",
    }),
    ...comeBack("1-mb-of-bytes", () => [new Uint8Array(1_000_000).map((_, at) => 97 + (at % 23))], {
      needs: [valuesOf("bytes")],
      tags: ["large"],
      mistake: "A column has a size limit, or the bytes are spread into a call's arguments.",
    }),
    ...byBothRoutes(
      "view-of-a-buffer",
      async (t, store, writer) => {
        const entries = [
          { key: "k", value: new TextEncoder().encode("before|view|after").subarray(7, 11) },
        ];
        await writer.set(store, entries);
        await expectHeld(t, store, entries, "as it was written");
      },
      { needs: [valuesOf("bytes")], mistake: "`.buffer` is stored, of which the value is a part." },
    ),
  },
});

export const byPosition = rule<KeyValueShape>({
  id: "KVS-02",
  title: "`getMany` answers by position, with `undefined` for a miss",
  mistake:
    "Rows are returned as the backend gives them: in its order, once each, and without the misses.",
  cases: {
    "order-repeats-and-misses": inBatches(async (t, store, writer) => {
      const [a, b, c] = [entry(t, "a"), entry(t, "b"), entry(t, "c")];
      await writer.set(store, [b, a, c]);
      await expectHeld(t, store, [c, a, b], "in the order asked");
      await expectHeld(t, store, [a, b, a, a], "for a key that is asked for again");
      await expectHeld(
        t,
        store,
        [...missing("x"), c, ...missing("y"), a, ...missing("z")],
        "among misses",
      );
      await expectHeld(t, store, missing("x", "y"), "where all are misses");
    }),
    "object-keys": inBatches(
      async (t, store) => {
        const keys = missing("constructor", "__proto__", "toString");
        await expectHeld(t, store, keys, "in an empty store", ["getMany", "get", "has", "hasMany"]);
      },
      { mistake: "Entries are kept in a plain object. Use a Map." },
    ),
  },
});

export const replacing = rule<KeyValueShape>({
  id: "KVS-03",
  title: "a later write replaces, and in one batch the last entry of a key wins",
  mistake: "One multi-row upsert fails on a repeated key, or the entries are written all at once.",
  cases: {
    ...byBothRoutes(
      "later-write",
      async (t, store, writer) => {
        for (const text of ["a long first value", "short", "a long first value"]) {
          await writer.set(store, [entry(t, "k", text)]);
          await expectHeld(t, store, [entry(t, "k", text)], "after each write of a key");
        }
      },
      { mistake: "A write inserts only, or leaves the end of a longer value." },
    ),
    "repeat-in-a-batch": inBatches(
      async (t, store, writer) => {
        // Often, since entries that are written all at once may land in order by luck.
        for (const round of range(10)) {
          const earlier = range(RACERS).map((n) => entry(t, `k${round}`, `earlier ${n}`));
          const rest = [
            entry(t, `before${round}`),
            entry(t, `k${round}`),
            entry(t, `after${round}`),
          ];
          await writer.set(store, [...earlier, ...rest]);
          await expectHeld(t, store, rest, "after a batch that repeats a key");
        }
      },
      { tags: ["race"] },
    ),
    "large-batch": inBatches(
      async (t, store, writer) => {
        const entries = manyKeys(t).map((key) => entry(t, key));
        await writer.set(store, entries);
        await expectHeld(t, store, entries.toReversed(), "after a large batch", [
          "getMany",
          "hasMany",
        ]);
      },
      { tags: ["large"], mistake: "Only the first chunk of a batch is written or read." },
    ),
  },
});

const LONG = "x".repeat(300);
const ODD_KEYS = [
  "key",
  "Key",
  "key ",
  "a:b",
  "a/b",
  "a.b",
  "a_b",
  "a%b",
  "a*b",
  "ключ",
  "鍵",
  `${LONG}1`,
  `${LONG}2`,
  "__proto__",
];

/** Beyond these a key may be refused. */
export const isPlainKey = (key: string): boolean => /^[\w-]{1,100}$/.test(key);

export const apart = rule<KeyValueShape>({
  id: "KVS-04",
  title:
    "different keys hold different values, and a key that was acknowledged can be read and listed",
  mistake: "A key is folded, cut short, or cleaned into a file name or a path.",
  cases: byBothRoutes("odd-keys", async (t, store, writer) => {
    const accepted: KeyValueEntry[] = [];
    for (const one of ODD_KEYS.map((key) => entry(t, key))) {
      if (isPlainKey(one.key)) await writer.set(store, [one]);
      else if (!(await writer.offer(store, one))) continue;
      accepted.push(one);
    }
    await expectHeld(t, store, accepted, "under keys that look alike", ["getMany", "get", "keys"]);
  }),
});

export const deleting = rule<KeyValueShape>({
  id: "KVS-05",
  title: "a delete removes exactly the keys named, whether or not others among them are unknown",
  mistake: "`every` or a throw ends the delete at the first unknown key.",
  cases: {
    ...byBothRoutes("among-unknown-keys", async (t, store, writer) => {
      const all = ["a", "ab", "b", "c"].map((key) => entry(t, key));
      await writer.set(store, all);
      await expectHeld(t, store, all, "before a delete");
      await writer.delete(store, ["unknown", "a", "a", "other", "c"]);
      await expectHeld(t, store, [...missing("a", "c"), ...all.slice(1, 3)], "after a delete");
    }),
    "large-batch": inBatches(
      async (t, store, writer) => {
        const all = manyKeys(t).map((key) => entry(t, key));
        await writer.set(store, all);
        await expectHeld(t, store, all.slice(-1), "before a delete");
        await writer.delete(store, manyKeys(t));
        await expectHeld(t, store, missing(...manyKeys(t)), "after a large delete", ["getMany"]);
      },
      { tags: ["large"], mistake: "Only the first chunk of the keys is deleted." },
    ),
    "empty-batch": inBatches(
      async (t, store, writer) => {
        await writer.set(store, [entry(t, "k")]);
        await t.attempt(() => store.deleteMany([]));
        await t.attempt(() => store.setMany([]));
        await expectHeld(t, store, [entry(t, "k")], "after empty batches");
      },
      { mistake: "No keys make no condition, which matches everything." },
    ),
  },
});

export const having = rule<KeyValueShape>({
  id: "KVS-10",
  title: "`has` and `hasMany` agree with `get`, also for an empty or falsy value",
  mistake:
    "The value's truth is taken for its presence, or the key is spelt otherwise than in `get`.",
  needs: [{ name: "has or hasMany", met: ({ has, hasMany }) => has || hasMany }],
  cases: byBothRoutes("falsy-values", async (t, store, writer) => {
    const empty = { text: [""], json: ["", 0, false, null], bytes: [new Uint8Array()] };
    const values = [asValue(t, "text"), ...empty[t.capabilities.values]];
    const entries = values.map((value, n) => ({ key: `k${n}`, value }));
    await writer.set(store, entries);
    await expectHeld(t, store, [...missing("k"), ...entries, ...entries], "after a write", [
      "has",
      "hasMany",
    ]);
    await writer.delete(store, ["k0"]);
    await expectHeld(t, store, [...missing("k0"), ...entries.slice(1)], "after a delete", [
      "has",
      "hasMany",
    ]);
  }),
});

function racesBy(route: 0 | 1): Record<string, CaseDefinition<KeyValueShape>> {
  const differentKeys: Race<KeyValueShape> = async (t, handle) => {
    const entries = range(RACERS).map((n) => entry(t, `k${n}`));
    await together((n) => writers(t)[route].set(handle(n), entries.slice(n, n + 1)));
    await expectHeld(t, handle(0), entries, "after writes that overlapped");
  };
  const oneNewKey: Race<KeyValueShape> = async (t, handle) => {
    // Of different lengths, so that a mix of two shows.
    const texts = range(RACERS).map((n) => `${n}`.repeat(10 * (RACERS - n)));
    for (const key of ROUNDS.map((round) => `k${round}`)) {
      await together((n) => writers(t)[route].set(handle(n), [entry(t, key, texts[n])]));
      for (const racer of [0, 1]) await t.settle(handle(racer));
      const [actual] = await t.resolves(() => handle(0).getMany([key]), "The key can be read");
      const whole = texts.includes(textOf(t, actual) as string);
      t.ok(whole, "Writes that overlap leave one value", { expected: "one of theirs", actual });
    }
  };
  const [suffix, needs] = route ? ["-singly", ["single" as const]] : ["", []];
  return {
    [`different-keys${suffix}`]: { ...onOneHandle(differentKeys), needs },
    [`one-new-key${suffix}`]: { ...onOneHandle(oneNewKey), needs },
    ...mapValues(onTwoHandles({ [`one-new-key-on-two-handles${suffix}`]: oneNewKey }), (one) => ({
      ...one,
      needs: [...needs, "reopen" as const],
    })),
  };
}

export const concurrent = rule<KeyValueShape>({
  id: "KVS-11",
  title:
    "concurrent writes to different keys all hold, and those to one key leave one of their values",
  mistake:
    "A write reads the whole store and writes it back, or looks the key up and then inserts.",
  cases: { ...racesBy(0), ...racesBy(1) },
});

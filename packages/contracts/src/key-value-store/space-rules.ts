import type { KeyValueEntry, KeyValueStore } from "@portproof/core";
import { type CaseDefinition, rule } from "@portproof/kit";
import { mapValues, ROUNDS, removeAmidWrites } from "@portproof/probes";
import { isPlainKey } from "./entry-rules.js";
import {
  byBothRoutes,
  collect,
  entry,
  expectHeld,
  inBatches,
  manyKeys,
  missing,
  type Store,
  writers,
} from "./routes.js";
import { type KeyValueCheck, type KeyValueShape, LISTING } from "./shape.js";

/** A scan may list a key twice. */
async function expectListed(
  t: KeyValueCheck,
  store: KeyValueStore,
  keys: readonly string[],
  promise: string,
  ...prefix: [string?]
): Promise<void> {
  await t.settle(store);
  const listed = await t.resolves(() => collect((store as Store).keys(...prefix)), promise);
  t.equal([...new Set(listed)].sort(), keys.toSorted(), promise);
}

/**
 * A store in another space, on the tables or files of `store`, so that a leak between the two can
 * show. Nothing without `reopen`, or if that takes no heed of the space or cannot use a new one.
 */
async function reopenedAs(
  t: KeyValueCheck,
  store: Store,
  space: string,
): Promise<Store | undefined> {
  if (!t.has("reopen")) return undefined;
  await t.resolves(() => store.setMany([entry(t, "sign")]), "A write succeeds");
  await t.settle(store);
  const opened = await t.attempt(async () => {
    const other = await t.reopen(store, { space });
    await t.settle(other);
    if ((await other.getMany(["sign"]))[0] !== undefined) return undefined;
    // A space that only `create` or `setUp` makes may read as empty, and take no write.
    await other.setMany([entry(t, "sign")]);
    await t.settle(other);
    await other.deleteMany(["sign"]);
    return other;
  });
  await t.resolves(() => store.deleteMany(["sign"]), "A delete succeeds");
  return opened.ok ? (opened.value as Store | undefined) : undefined;
}

export const listing = rule<KeyValueShape>({
  id: "KVS-06",
  title: "`keys` lists each key as it was given, or exactly those that start with a prefix",
  mistake: "Keys are listed with their namespace, or only one page of a scan is read.",
  needs: [LISTING],
  cases: {
    ...byBothRoutes("as-given", async (t, store, writer) => {
      await expectListed(t, store, [], "An empty store lists nothing");
      await writer.set(
        store,
        ["b", "a", "gone"].map((key) => entry(t, key)),
      );
      await writer.delete(store, ["gone"]);
      await expectListed(t, store, ["a", "b"], "Each live key is listed as it was given");
    }),
    "past-1000": inBatches(
      async (t, store, writer) => {
        const entries = manyKeys(t).map((key) => entry(t, key));
        await writer.set(store, entries);
        await expectListed(t, store, manyKeys(t), "Every key is listed");
        await expectHeld(t, store, entries, "among many", ["entries"]);
      },
      { tags: ["large"] },
    ),
    "beside-a-crowd": inBatches(
      async (t, store, writer) => {
        const { space } = t.contextOf(store);
        const crowd = (await reopenedAs(t, store, `${space}b`)) ?? (await t.create());
        await writer.set(
          crowd,
          manyKeys(t).map((key) => entry(t, key)),
        );
        await writer.set(
          store,
          ["a", "b", "c"].map((key) => entry(t, key)),
        );
        await expectListed(t, store, ["a", "b", "c"], "A few keys are listed beside a full space");
        await t.attempt(() => crowd.deleteMany(manyKeys(t)));
      },
      { tags: ["large"], mistake: "A page of a scan with no match is taken for the end." },
    ),
    prefix: inBatches(
      async (t, store, writer) => {
        const prefixes = ["a", "ab", "A", "a_", "a%", "a*", "a.", "a?", "a[b]", "a\\", "none"];
        const keys: string[] = [];
        for (const key of ["a", "ba", ...prefixes.slice(0, -1).map((prefix) => `${prefix}c`)]) {
          if (isPlainKey(key)) await writer.set(store, [entry(t, key)]);
          else if (!(await writer.offer(store, entry(t, key)))) continue;
          keys.push(key);
        }
        for (const prefix of prefixes) {
          if (!isPlainKey(prefix) && !keys.includes(`${prefix}c`)) continue;
          const starting = keys.filter((key) => key.startsWith(prefix));
          await expectListed(
            t,
            store,
            starting,
            `The prefix ${prefix} lists the keys that start with it`,
            prefix,
          );
        }
      },
      {
        needs: [{ name: 'list: "prefix"', met: ({ list }) => list === "prefix" }],
        mistake: "The prefix goes into LIKE, a glob or a regular expression unescaped.",
      },
    ),
  },
});

function clears(keysOf: (t: KeyValueCheck) => string[]): Parameters<typeof inBatches>[0] {
  return async (t, store, writer) => {
    const entries = keysOf(t).map((key) => entry(t, key));
    await writer.set(store, entries);
    await expectHeld(t, store, entries.slice(-1), "before clear");
    await t.resolves(() => store.clear(), "clear succeeds");
    await expectHeld(t, store, missing(...keysOf(t)), "after clear", ["getMany", "keys"]);
    await t.resolves(() => store.clear(), "An empty store can be cleared");
    await writer.set(store, entries.slice(0, 1));
    await expectHeld(t, store, entries.slice(0, 1), "when the store is used again");
  };
}

const clearsAfterARace: Parameters<typeof inBatches>[0] = async (t, store, writer) => {
  for (const round of ROUNDS) {
    const keys: string[] = [];
    const write = (n: number): Promise<unknown> => {
      keys.push(`k${round}-${n}`);
      return writer.offer(store, entry(t, `k${round}-${n}`));
    };
    await removeAmidWrites(t, write, () => store.clear());
    await t.settle(store);
    await t.resolves(() => store.clear(), "clear succeeds");
    await expectHeld(t, store, missing(...keys), "after a clear that follows a raced one");
  }
};

export const clearing = rule<KeyValueShape>({
  id: "KVS-07",
  title: "`clear` removes every key, also those that an earlier one raced, and the store works on",
  mistake: "Only one page of a scan is removed, or the table or folder goes too.",
  needs: ["clear"],
  cases: {
    ...byBothRoutes(
      "few",
      clears(() => ["a", "b"]),
    ),
    "past-1000": inBatches(clears(manyKeys), { tags: ["large"] }),
    ...byBothRoutes("after-a-race", clearsAfterARace, {
      tags: ["race"],
      mistake: "The set of keys is read and then dropped whole, with what was added in between.",
    }),
  },
});

/** Two spaces whose names differ only in these endings. Nothing, if a name is refused. */
async function twoSpaces(
  t: KeyValueCheck,
  endings: readonly string[],
): Promise<Store[] | undefined> {
  const stem = (await t.namespace()).name;
  const stores: Store[] = [];
  for (const ending of endings) {
    const space = stem + ending;
    const create = async (): Promise<KeyValueStore> => {
      const namespace = await t.namespace({ supplies: { space } });
      await namespace.setUp();
      return namespace.open("create");
    };
    const open = async (): Promise<KeyValueStore> => {
      const store = (stores[0] && (await reopenedAs(t, stores[0], space))) ?? (await create());
      await store.setMany([entry(t, "k", `in ${ending}`), entry(t, `own${stores.length}`)]);
      return store;
    };
    const opened = /^\w+$/.test(ending)
      ? { ok: true, value: await t.resolves(open, "A space of letters, digits and _ can be used") }
      : await t.attempt(open);
    if (!opened.ok) return undefined;
    stores.push(opened.value as Store);
  }
  return stores;
}

type Act = (t: KeyValueCheck, store: Store, other: Store) => Promise<unknown>;

/** A framework may sift what its adapter lists, by looking for the space's name in each key. */
const aboutKey = (t: KeyValueCheck, store: Store): string => `about-${t.contextOf(store).space}`;

const listsOwnKeys: Act = async (t, store, other) => {
  await writers(t)[0].offer(other, entry(t, aboutKey(t, store)));
  await t.settle(other);
  await expectListed(t, store, ["k", "own0"], "A space lists its own keys");
};

const ACTS: Record<string, [act: Act, needs: CaseDefinition<KeyValueShape>["needs"]]> = {
  read: [(t, store) => expectHeld(t, store, missing("own1"), "in the first of two spaces"), []],
  list: [listsOwnKeys, [LISTING]],
  delete: [(t, store) => writers(t)[0].delete(store, ["k", "own1"]), []],
  clear: [(t, store) => t.resolves(() => store.clear(), "clear succeeds"), ["clear"]],
};

/** The first ending is the prefix or the pattern of the two. */
function sharingNothing(
  name: string,
  endings: [string, string],
): Record<string, CaseDefinition<KeyValueShape>> {
  const cases = mapValues(
    ACTS,
    ([act, needs]): CaseDefinition<KeyValueShape> => ({
      needs,
      async check(t) {
        const [first, second] = ((await twoSpaces(t, endings)) ??
          t.unsupported(`spaces named like ${endings[0]} and ${endings[1]}`)) as [Store, Store];
        const own = (at: number): KeyValueEntry[] => [
          entry(t, "k", `in ${endings[at]}`),
          entry(t, `own${at}`),
        ];
        await expectHeld(t, first, own(0), `in the space ${endings[0]}, beside ${endings[1]}`);
        await t.settle(second);
        await act(t, first, second);
        await t.settle(first);
        await expectHeld(
          t,
          second,
          [...own(1), ...missing("own0")],
          `in the space ${endings[1]}, after a call on ${endings[0]}`,
        );
        // The fixture may clean up only the spaces that it was asked to create.
        await t.attempt(() => second.deleteMany(["k", "own1", aboutKey(t, first)]));
      },
    }),
  );
  return Object.fromEntries(Object.entries(cases).map(([act, one]) => [`${act}-${name}`, one]));
}

export const spaces = rule<KeyValueShape>({
  id: "KVS-08",
  title: "two spaces share nothing, in reads, lists, deletes and `clear`",
  mistake: "A space is matched as a prefix with no separator, or as a pattern, or not at all.",
  cases: {
    ...sharingNothing("beside-a-longer-name", ["a", "ab"]),
    ...sharingNothing("with-an-underscore", ["a_", "ax"]),
    ...sharingNothing("with-a-star", ["a*", "ab"]),
  },
});

export const strictness = rule<KeyValueShape>({
  id: "KVS-13",
  title: "with `strict`, empty batches succeed, a colon joins no names, and no key is listed twice",
  mistake: "A space and a key are joined by a colon, which either may hold.",
  needs: ["strict"],
  cases: {
    "empty-batches": inBatches(
      async (t, store, writer) => {
        await writer.set(store, []);
        await writer.delete(store, []);
        await expectHeld(t, store, [], "for no keys", ["getMany", "hasMany"]);
      },
      { mistake: "An empty batch is sent to a backend that refuses it. Return first." },
    ),
    ...sharingNothing("with-a-colon", ["a", "a:b"]),
    ...byBothRoutes("key-like-its-space", async (t, store, writer) => {
      const entries = ["k", `${t.contextOf(store).space}:k`].map((key) => entry(t, key));
      await writer.set(store, entries);
      await expectHeld(t, store, entries, "under a key that starts with its space", [
        "getMany",
        "get",
        "keys",
      ]);
    }),
    "listed-once": inBatches(
      async (t, store, writer) => {
        const entries = manyKeys(t).map((key) => entry(t, key));
        for (const _ of ["once", "again"]) await writer.set(store, entries);
        await t.settle(store);
        t.equal((await collect(store.keys())).length, entries.length, "No key is listed twice");
      },
      {
        needs: [LISTING],
        tags: ["large"],
        mistake: "A scan may repeat a key. Keep a Set of those seen.",
      },
    ),
  },
});

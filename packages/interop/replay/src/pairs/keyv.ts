import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { drawn } from "../drawn.js";
import {
  type KeyvFamily,
  overMap,
  overRedis,
  overTable,
  postgres2,
  redis2,
  serializer,
} from "../families/keyv.js";
import type { Json, Pair } from "../pair.js";

function on(
  family: KeyvFamily,
  show: (keyv: Json, open: (space: string) => Json) => Promise<unknown>,
): Pick<Pair, "family" | "show"> {
  const space = `s${crypto.randomUUID().slice(0, 8)}`;
  return {
    family,
    show: async (side) =>
      show(await family.open(side, space), (ending) => family.open(side, space + ending)),
  };
}

async function keysOf(keyv: Json): Promise<string[]> {
  const keys = [];
  for await (const [key] of keyv.iterator()) keys.push(key);
  return keys;
}

async function setManyAndGet(keyv: Json): Promise<unknown> {
  await keyv.setMany([{ key: "a", value: "kept" }]);
  return keyv.get("a");
}

export const keyv: Pair[] = [
  {
    id: "keyv-set-many-raw",
    package: "keyv",
    before: "5.3.3",
    after: "5.3.4",
    fault: "`setMany` skips serialization",
    ...on(overRedis, async (keyv) => {
      let sent: unknown;
      keyv.store.setMany = async ([entry]: Json) => (sent = entry.value);
      await keyv.setMany([{ key: "a", value: { n: 1 } }]);
      return typeof sent;
    }),
    gives: ["object", "string"],
    catches: { cases: ["KVS-01/text"], saying: /Actual: \[ 'k0', undefined \] .*keyv.setMany/ },
  },
  {
    id: "keyv-has-many",
    package: "keyv",
    before: "5.5.1",
    after: "5.5.2",
    fault: "`hasMany` asks for the wrong keys",
    ...on(overMap, async (keyv) => {
      await keyv.set("a", 1);
      return keyv.hasMany(["a"]);
    }),
    gives: ["[false]", "[true]"],
    catches: { cases: ["KVS-10/falsy-values"], saying: /hasMany finds what is stored/ },
  },
  {
    id: "keyv-prefix-twice",
    package: "keyv",
    before: "5.5.5",
    after: "5.6.0",
    fault: "A key that already has the namespace's prefix gets it again",
    ...on(overMap, async (keyv) => {
      await keyv.set("a", 1);
      return keyv.delete(`${keyv.namespace}:a`);
    }),
    gives: ["false", "true"],
    missed:
      "The later version makes `k` and `<space>:k` one key, and the suite holds that two keys are two.",
  },
  {
    id: "keyv-expired-deletes-others",
    package: "keyv",
    before: "4.5.3",
    after: "4.5.4",
    fault: "One expired key in a read of many deletes the others",
    ...on(overTable, async (keyv) => {
      await keyv.set("old", 1, 1);
      await keyv.set("live", "kept");
      await sleep(20);
      await keyv.get(["old", "live"]);
      return keyv.get("live");
    }),
    gives: ["undefined", "kept"],
    catches: {
      cases: ["KVS-09/gone-from-get-many"],
      saying: /after getMany has met expired entries/,
    },
  },
  {
    id: "keyv-colon-property",
    package: "@keyv/serialize",
    before: "1.1.0",
    after: "1.1.1",
    fault: "A property name that starts with a colon changes",
    family: serializer,
    async show({ load }) {
      const { defaultSerialize, defaultDeserialize } = await load("@keyv/serialize");
      return defaultDeserialize(defaultSerialize({ ":a": 1 }));
    },
    gives: ['"::a"', '{":a":1}'],
    catches: { cases: ["KVS-01/json"], saying: /'::a'/ },
  },
  {
    ...drawn("keyv-set-many-prefix"),
    ...on(overRedis, setManyAndGet),
    gives: ["undefined", "kept"],
    catches: { cases: ["KVS-01/text"], saying: /Actual: \[ 'k0', undefined \] .*keyv.setMany/ },
  },
  {
    ...drawn("keyv-postgres-iterator"),
    ...on(postgres2, async (_, open) => {
      await (await open("x")).set("theirs", 1);
      const { store, namespace } = await open("_");
      return keysOf({ iterator: () => store.iterator(namespace) });
    }),
    gives: ["theirs", "[]"],
    catches: { cases: ["KVS-08/list-with-an-underscore"], saying: /lists its own keys.*about-/ },
  },
  {
    ...drawn("keyv-redis-clear-race"),
    ...on(redis2, async (keyv) => {
      let left = 0;
      for (const key of "abcdefghij") {
        await keyv.set("other", 1);
        // The write's first command goes out before that of `clear`, and its second after.
        await Promise.all([keyv.set(key, 1), setImmediate().then(() => keyv.clear())]);
        await keyv.clear();
        if (await keyv.get(key)) left++;
      }
      return left > 0 ? "some left" : "none left";
    }),
    gives: ["some left", "none left"],
    catches: { cases: ["KVS-07/after-a-race"], saying: /after a clear that follows a raced one/ },
  },
  {
    ...drawn("keyv-redis-empty-page"),
    ...on(redis2, async (keyv, open) => {
      const other = await open("x");
      await Promise.all(Array.from({ length: 2000 }, (_, n) => other.set(`${n}`, 1)));
      for (const key of "abc") await keyv.set(key, 1);
      return (await keysOf(keyv).finally(() => other.clear())).length === 3 ? "all" : "too few";
    }),
    gives: ["too few", "all"],
    catches: {
      cases: ["KVS-06/beside-a-crowd"],
      saying: /few keys are listed beside a full space/,
    },
  },
];
